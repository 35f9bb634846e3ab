#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

ExitCode runTest(const Project& project, const std::string& junitFile, const Console& console);

} // namespace stirrup
