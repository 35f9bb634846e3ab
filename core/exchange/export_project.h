#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// If an asset that it needs has errors, it has those for a report, and no files.
Export exportProject(const Project& project, const Format& format);

std::filesystem::path folderOf(const ExportTarget& target, const Project& project);

} // namespace stirrup
