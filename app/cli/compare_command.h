#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

struct CompareOptions {
    std::string other;
    std::string take;
    std::optional<int> tickRate;     ///< For the other.
    std::optional<double> tolerance; ///< Against a trace.
};

ExitCode runCompare(const Project& project, const CompareOptions& options, const Console& console);

} // namespace stirrup
