#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Of all that a take's start would store. Assets count by their names. Comparable only within one release.
std::uint64_t hashOf(const World& world, const Definitions& definitions);

} // namespace stirrup
