#pragma once

#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

/// Writes the changes. Empty if that worked.
inline std::string errorOfWriting(const TempFolder& folder, const FileChanges& changes) {
    try {
        FolderWriter(folder.path()).write(changes);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace stirrup::test
