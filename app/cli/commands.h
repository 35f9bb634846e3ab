#pragma once

#include "app/cli/cli.h"
#include "core/sim/project.h"

#include <functional>

namespace stirrup {

/// Opens a project and runs a command on it, or says why it is not one.
ExitCode withProject(const std::string& folder, const Console& console,
                     const std::function<ExitCode(const Project&)>& run);

ExitCode runNew(const std::string& folder, const std::string& templateName, const Console& console);
ExitCode runCheck(const Project& project, bool asJson, const Console& console);
ExitCode runFormat(const Project& project, bool onlyCheck, const Console& console);
ExitCode runPlay(const Project& project, const std::string& take, const Console& console);
ExitCode runTest(const Project& project, const std::string& junitFile, const Console& console);

} // namespace stirrup
