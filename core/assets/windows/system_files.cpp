// MinGW's std::filesystem knows no links, gives times in whole seconds, and keeps a name's letter case as it was typed.
#include "core/assets/system_files.h"

#include "core/assets/files.h"

#include <algorithm>
#include <memory>
#include <windows.h>

namespace stirrup {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle owned(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// Only to ask about it, so that it hinders no other program.
Handle openToAsk(const std::filesystem::path& path, DWORD flags = 0) {
    return owned(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
}

std::error_code errorFrom(DWORD code) {
    return {static_cast<int>(code), std::system_category()};
}

/// Empty if there is no such file.
std::wstring finalNameOf(const std::filesystem::path& path) {
    const Handle file = openToAsk(path);
    std::wstring name(file ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (!name.empty())
        name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    if (constexpr std::wstring_view server = LR"(\\?\UNC)"; name.starts_with(server))
        return L'\\' + name.substr(server.size());
    constexpr std::wstring_view drive = LR"(\\?\)";
    return name.starts_with(drive) ? name.substr(drive.size()) : name;
}

} // namespace

// A new file takes its permissions from its folder.
std::error_code writeNewFile(const std::filesystem::path& file, const std::filesystem::path&, std::string_view bytes) {
    const Handle handle =
        owned(CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!handle)
        return errorFrom(GetLastError());
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (!WriteFile(handle.get(), bytes.data(), static_cast<DWORD>(std::min<size_t>(bytes.size(), 1 << 30)),
                       &written, nullptr))
            return errorFrom(GetLastError());
    return FlushFileBuffers(handle.get()) ? std::error_code() : errorFrom(GetLastError());
}

// A virus scanner, or a game that reloads its bundle, holds a file for a moment. This waits a second for it.
std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    for (int tries = 0; tries < 50; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return {};
        const DWORD code = GetLastError();
        if (code == ERROR_NOT_SAME_DEVICE)
            return std::make_error_code(std::errc::cross_device_link);
        if (code != ERROR_SHARING_VIOLATION && !(code == ERROR_ACCESS_DENIED && stampOf(to)))
            return errorFrom(code);
        Sleep(20);
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

// While a program has a file open, none of its names can be deleted.
bool addFileName(const std::filesystem::path&, const std::filesystem::path&) {
    return false;
}

bool isSpelledAsOnDisk(const std::filesystem::path& file) {
    return throughLinks(file).filename() == file.filename() || isLink(file);
}

FileStamp stampOf(const std::filesystem::path& path) {
    BY_HANDLE_FILE_INFORMATION facts{};
    const Handle file = openToAsk(path);
    if (!file || !GetFileInformationByHandle(file.get(), &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return std::nullopt;
    const auto joined = [](std::uint64_t high, std::uint64_t low) { return high << 32 | low; };
    return std::pair(
        static_cast<std::int64_t>(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime)),
        joined(facts.nFileSizeHigh, facts.nFileSizeLow));
}

// OneDrive's files and folders are reparse points too, but stand for no other name.
bool isLink(const std::filesystem::path& path) {
    FILE_ATTRIBUTE_TAG_INFO facts{};
    const Handle file = openToAsk(path, FILE_FLAG_OPEN_REPARSE_POINT);
    return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &facts, sizeof facts) &&
           (facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(facts.ReparseTag);
}

std::filesystem::path throughLinks(const std::filesystem::path& path) {
    std::filesystem::path whole = absolutePath(path);
    if (std::wstring name = finalNameOf(whole); !name.empty())
        return name;
    // Above a server's share, MinGW would go on to the current drive.
    const bool isShare = !whole.has_root_name() && std::ranges::distance(whole.relative_path()) <= 2;
    if (isShare || !whole.has_relative_path())
        return whole;
    return throughLinks(whole.parent_path()) / whole.filename();
}

} // namespace stirrup
