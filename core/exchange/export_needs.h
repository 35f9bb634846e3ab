#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// Those of the project's errors that stop an export in this format: the errors of the assets that it holds.
Diagnostics errorsThatStop(const Format& format, const Project& project);

/// Those that leave it in doubt which targets the project remembers, or where they are.
Diagnostics errorsInTargets(const Project& project);

} // namespace stirrup
