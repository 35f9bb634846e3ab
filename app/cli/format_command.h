#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

ExitCode runFormat(const Project& project, bool onlyCheck, const Console& console);

} // namespace stirrup
