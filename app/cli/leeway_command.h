#pragma once

#include "app/cli/cli.h"
#include "core/analysis/leeway/leeway.h"

namespace stirrup {

struct LeewayOptions {
    std::string take;
    bool printsShares = false;
    Sloppiness sloppiness;
};

ExitCode runLeeway(const Project& project, const LeewayOptions& options, const Console& console);

} // namespace stirrup
