#pragma once

#include "core/gameplay/abilities/perception.h"

#include <cstdint>

namespace stirrup {

/// Whether the game grants an actor one of these tags: a bit for each GameTag. `locked` is whom it is locked on to.
bool holdsAnyOf(std::uint32_t tags, const Perception& sees, const Target& locked);

} // namespace stirrup
