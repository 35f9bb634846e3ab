#pragma once

#include "app/cli/cli.h"
#include "core/exchange/imported_input.h"
#include "core/sim/project.h"

namespace stirrup {

struct ImportOptions {
    bool replaces = false;
    bool binds = false;
};

/// Reads .uasset files or else a DefaultInput.ini. Shows progress for a large folder.
ImportedInput readUnrealInput(const std::vector<std::filesystem::path>& packages, const std::filesystem::path& ini,
                              const Console& console);

/// Writes the assets into a project, or makes one that plays them, and ends with a report.
ExitCode writeImportedInput(ImportedInput input, Project& project, const ImportOptions& options,
                            const Console& console);

} // namespace stirrup
