// Holding the preview to traces that a game has recorded.
#pragma once

#include "app/cli/compare_command.h"

namespace stirrup {

/// Whether compare's second argument is a trace, and no project or bundle.
bool namesATrace(const std::string& path);

ExitCode runCompareWithTrace(const Project& project, const CompareOptions& options, const Console& console);

/// Compares each calibration take with its trace in a folder.
ExitCode runCalibrate(const Project& project, const std::string& folder, double tolerance, const Console& console);

} // namespace stirrup
