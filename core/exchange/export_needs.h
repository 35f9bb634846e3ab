#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Those of the project's errors that stop an export of this kind: the errors of the assets that it holds.
Diagnostics errorsThatStop(ExportKind kind, const Project& project);

/// Those that leave it in doubt which targets the project remembers, or where they are.
Diagnostics errorsInTargets(const Project& project);

} // namespace stirrup
