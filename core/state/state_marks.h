// A state knows a solid by its number, and objects that share a name by their order. Marks say which ones those were,
// so that the state means the same after the level's objects are reordered.
#pragma once

#include "core/world/definitions.h"

namespace stirrup {

/// For a state that was just written under these definitions.
void addMarks(Json& state, const Definitions& definitions);

/// The state, numbered as this level is. What no mark finds keeps its number.
Json followMarks(Json state, const Definitions& definitions);

} // namespace stirrup
