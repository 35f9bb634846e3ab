#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

inline constexpr std::string_view unrealDataFileName = "stirrup_data.json";

/// Whether the export holds the assets of a type.
bool isExportedToUnreal(std::string_view type);

/// The tables and test vectors that may lie beside a data file of this text.
std::vector<std::string> tableFilesIn(std::string_view data);

/// The editor script with its data, the DataTables with their header and test vectors, and the report. The assets
/// that it holds must have no errors. The same project always gives the same bytes.
Export exportToUnreal(const Project& project);

} // namespace stirrup
