#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

struct WhyOptions {
    std::string take;
    std::string action;
    std::string table;
    std::string ability;
    int tick = 0;
    int player = 0;
    bool asJson = false;
};

ExitCode runWhy(const Project& project, const WhyOptions& options, const Console& console);

} // namespace stirrup
