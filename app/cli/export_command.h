#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

namespace stirrup {

struct ExportOptions {
    std::string to; ///< Empty for the targets that the project remembers.
    std::string out;
    std::string table;
    bool isForced = false;
};

ExitCode runExport(const Project& project, const ExportOptions& options, const Console& console);

} // namespace stirrup
