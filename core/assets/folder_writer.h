#pragma once

#include "core/assets/diagnostic.h"
#include "core/assets/folder_lock.h"

#include <map>
#include <optional>

namespace stirrup {

/// New contents, by paths from a folder. No content deletes the file.
using FileChanges = std::map<std::string, std::optional<std::string>>;

/// Changes several files of a folder as one: all of them, or none. There is one writer to a folder at a time, so what
/// is read while it lives stays true until it writes.
class FolderWriter {
public:
    /// Waits for any other writer, and undoes what a crash left half done. Throws FileError, also if there is no
    /// folder.
    explicit FolderWriter(std::filesystem::path folder);

    /// A file that already has its content is not touched. The FileError names the file.
    void write(const FileChanges& changes);

    /// Whether it found a write half done.
    bool hasUndone() const { return hasUndone_; }

private:
    bool hasUndone_ = false;
    std::filesystem::path folder_;
    FolderLock lock_;
};

/// That, into a folder that is made if need be.
void writeFilesTogether(const std::filesystem::path& folder, const std::map<std::string, std::string>& files);

/// Puts the files back as they were before a write that a crash cut short. Returns what to tell, if there was one.
std::optional<Diagnostic> undoInterruptedWrite(const std::filesystem::path& folder);

} // namespace stirrup
