#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

struct SolveOptions {
    std::vector<std::string> varied;
    std::vector<std::string> wanted;
    std::vector<std::string> locked;
    std::vector<std::string> fit; ///< A trace and its take.
    int tickRate = 60;
    bool writes = false;
    bool asJson = false;
};

/// With no names, every figure.
ExitCode runFeel(const Project& project, const std::vector<std::string>& names, int tickRate, const Console& console);
ExitCode runSolve(const Project& project, const SolveOptions& options, const Console& console);

} // namespace stirrup
