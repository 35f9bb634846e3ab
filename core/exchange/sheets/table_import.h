#pragma once

#include "core/exchange/sheets/table_sheet.h"
#include "core/project/project.h"

namespace stirrup {

/// Reads a sheet as the table at `path`, which may be new, and checks it against the project. The tree is canonical.
/// A sheet that would give a table an error of its own, or take it past the limits of an asset, is refused.
SheetTable importTable(std::string_view bytes, const Project& project, const std::string& path);

/// Gives each section that a table's tree names the spelling that its montage has.
void respellSections(Json& table, const Project& project);

} // namespace stirrup
