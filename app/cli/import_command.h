#pragma once

#include "app/cli/input_import.h"

namespace stirrup {

ExitCode runImport(const std::string& source, const std::string& folder, const ImportOptions& options,
                   const Console& console);

} // namespace stirrup
