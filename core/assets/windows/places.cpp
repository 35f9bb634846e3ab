#include "core/assets/places.h"

#include <string>
#include <windows.h>

namespace stirrup {

std::filesystem::path programPath() {
    std::wstring path(32'768, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::filesystem::path homeFolder() {
    std::wstring path(32'768, L'\0');
    path.resize(::GetEnvironmentVariableW(L"USERPROFILE", path.data(), static_cast<DWORD>(path.size())));
    return path;
}

} // namespace stirrup
