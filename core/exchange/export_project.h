#pragma once

#include "core/exchange/export.h"
#include "core/sim/project.h"

namespace stirrup {

/// With the project's errors for a report, and no files, if it has any.
Export exportProject(const Project& project, ExportKind kind);

/// Writes all of an export into a folder, or none of it and adds the reason to its report. Returns whether it did.
bool writeExport(Export& made, const std::filesystem::path& folder);

std::filesystem::path folderOf(const ExportTarget& target, const Project& project);

} // namespace stirrup
