#include "core/assets/replace_file.h"

#include <windows.h>

namespace stirrup {

std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& temporary,
                            std::string_view bytes) {
    const auto lastError = [] { return std::error_code(static_cast<int>(GetLastError()), std::system_category()); };
    HANDLE file = CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return lastError();

    std::error_code error;
    DWORD written = 0;
    if (!WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) || !FlushFileBuffers(file))
        error = lastError();
    CloseHandle(file);
    if (!error && !MoveFileExW(temporary.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        error = lastError();
    return error;
}

} // namespace stirrup
