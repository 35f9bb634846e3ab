#include "core/assets/folder_lock.h"

#include <windows.h>

namespace stirrup {

FolderLock::~FolderLock() {
    if (handle_ != -1)
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool FolderLock::tryToTake(const std::filesystem::path& folder) {
    // Access is also denied for a moment while the last holder's file is being deleted.
    for (int tries = 0; handle_ == -1 && tries < 20; ++tries) {
        handle_ =
            reinterpret_cast<std::intptr_t>(CreateFileW((folder / ".stirrup-lock").c_str(), GENERIC_WRITE, 0, nullptr,
                                                        OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
        if (handle_ == -1 && GetLastError() != ERROR_ACCESS_DENIED)
            return GetLastError() != ERROR_SHARING_VIOLATION;
        if (handle_ == -1)
            Sleep(5);
    }
    return true;
}

} // namespace stirrup
