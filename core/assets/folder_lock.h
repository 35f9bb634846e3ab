#pragma once

#include <cstdint>
#include <filesystem>

namespace stirrup {

/// Keeps other Stirrup programs from writing to a folder while it lives. The system lets go of it after a crash. A file
/// system without locks gets none. One file per platform.
class FolderLock {
public:
    FolderLock() = default;
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// False if another has it.
    bool tryToTake(const std::filesystem::path& folder);

private:
    std::intptr_t handle_ = -1;
};

} // namespace stirrup
