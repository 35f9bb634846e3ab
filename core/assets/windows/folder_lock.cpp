#include "core/assets/folder_lock.h"

#include <windows.h>

namespace stirrup {

FolderLock::~FolderLock() {
    if (handle_ != -1)
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool FolderLock::tryToTake(const std::filesystem::path& folder) {
    handle_ = reinterpret_cast<std::intptr_t>(CreateFileW((folder / ".stirrup-lock").c_str(), GENERIC_WRITE, 0, nullptr,
                                                          OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    return handle_ != -1 || GetLastError() != ERROR_SHARING_VIOLATION;
}

} // namespace stirrup
