#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

/// Each of `values` is NAME=VALUE.
ExitCode runLookup(const Project& project, const std::string& table, const std::vector<std::string>& values,
                   const Console& console);

} // namespace stirrup
