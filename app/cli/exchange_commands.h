#pragma once

#include "app/cli/cli.h"
#include "app/cli/input_import.h"
#include "core/sim/project.h"

namespace stirrup {

ExitCode runImport(const std::string& source, const std::string& folder, const ImportOptions& options,
                   const Console& console);

/// Every table, or only `table` if that is not empty.
ExitCode runExportCsv(const Project& project, const std::string& out, const std::string& table, const Console& console);

} // namespace stirrup
