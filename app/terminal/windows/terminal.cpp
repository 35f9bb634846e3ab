#include "app/terminal/terminal.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <regex>
#include <windows.h>

#include <shellapi.h>

namespace stirrup {
namespace {

bool hasJoined = false;
UINT shellsCodePage = 0;

void restoreCodePage() {
    std::fflush(nullptr);
    SetConsoleOutputCP(shellsCodePage);
}

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

/// The studio has no console of its own. Started from one, it writes there whatever is not redirected.
void joinParentsConsole() {
    const bool hasOutput = isOpen(stdout);
    const bool hasErrors = isOpen(stderr);
    hasJoined = !(hasOutput && hasErrors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!hasJoined)
        return;
    if (!hasOutput)
        std::freopen("CONOUT$", "w", stdout);
    if (!hasErrors)
        std::freopen("CONOUT$", "w", stderr);
}

/// Windows takes the end of "C:\My Game\" for a quote inside the argument, which no path can have.
std::wstring commandLine() {
    const std::wregex quotedFolder(LR"re(((?:\s|=)"[^"]*[^"\\]\\)"(?=\s|$))re");
    return std::regex_replace(GetCommandLineW(), quotedFolder, LR"($1\")");
}

} // namespace

std::vector<std::string> openTerminal(int, char**) {
    joinParentsConsole();
    for (std::FILE* stream : {stdout, stderr})
        if (isOpen(stream))
            _setmode(_fileno(stream), _O_BINARY);
    shellsCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit(restoreCodePage);

    int count = 0;
    wchar_t** wide = CommandLineToArgvW(commandLine().c_str(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        std::string& text = arguments.emplace_back(
            WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, nullptr, 0, nullptr, nullptr), '\0');
        WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, text.data(), static_cast<int>(text.size()), nullptr, nullptr);
        text.pop_back();
    }
    LocalFree(wide);
    return arguments;
}

void leaveTerminal() {
    if (!hasJoined)
        return;
    restoreCodePage();
    FreeConsole();
    hasJoined = false;
}

bool hasTerminal() {
    return isOpen(stderr);
}

} // namespace stirrup
