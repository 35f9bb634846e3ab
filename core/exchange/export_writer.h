#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

/// The code of the error for a file that an export would replace or remove, and that is not as one left it.
inline constexpr std::string_view changedSinceExportCode = "changed-since-export";

/// What becomes of such a file. To replace it keeps a copy under the project's .stirrup/originals.
enum class IfChanged { stop, replace };

/// Writes all of an export into a folder and removes its stale files, or changes nothing and adds the reason to its
/// report. Returns whether it did.
bool writeExport(Export& made, const std::filesystem::path& folder, const Project& project, IfChanged ifChanged);

} // namespace stirrup
