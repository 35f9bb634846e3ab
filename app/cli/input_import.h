#pragma once

#include "app/cli/cli.h"
#include "core/exchange/formats/formats.h"
#include "core/project/project.h"

namespace stirrup {

struct ImportOptions {
    bool updates = false;
    bool replaces = false;
    bool binds = false;
};

/// Writes Unreal's input into a project, or makes one that plays it. Shows progress, and ends with a report.
ExitCode importInput(const ImportSources& sources, Project& project, const ImportOptions& options,
                     const Console& console);

} // namespace stirrup
