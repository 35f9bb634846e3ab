#pragma once

#include "core/sim/world.h"

namespace stirrup {

/// Who is being moved, and so is no obstacle.
struct Mover {
    int player = -1;
    int horse = -1;
};

/// The level, with everyone else in it. The result points into `others`, which this fills.
Place placeAround(const World& world, const Definitions& definitions, Mover mover, std::vector<Capsule>& others);

} // namespace stirrup
