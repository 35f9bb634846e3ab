#pragma once

#include "app/cli/cli.h"
#include "core/analysis/scatter.h"

namespace stirrup {

struct ScatterOptions {
    std::string airDrop;
    int runs = usualRuns;
    long long seed = 1;
    std::string level;
};

ExitCode runScatter(const Project& project, const ScatterOptions& options, const Console& console);

} // namespace stirrup
