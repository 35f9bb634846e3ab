#include "core/assets/program_path.h"

#include <string>
#include <windows.h>

namespace stirrup {

std::filesystem::path programPath() {
    std::wstring path(32'768, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

} // namespace stirrup
