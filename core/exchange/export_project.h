#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

/// If an asset that it needs has errors, it has those for a report, and no files.
Export exportProject(const Project& project, ExportKind kind);

/// The sheet of one table, which must have no errors. Without a file's name it is named after the table.
Export exportSheet(const Asset& table, const std::string& fileName = {});

std::filesystem::path folderOf(const ExportTarget& target, const Project& project);

} // namespace stirrup
