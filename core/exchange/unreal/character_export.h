#pragma once

#include "core/project/project.h"

namespace stirrup {

/// What the editor script needs to set a character's Blueprint. Null if it names none. `report` is told what Unreal
/// lacks.
Json blueprintEntryOf(const Asset& character, const Project& project, Diagnostics& report);

} // namespace stirrup
