#pragma once

#include "core/sim/world.h"

namespace stirrup {

/// Who is being moved, and so is no obstacle.
struct Mover {
    int player = -1;
    int horse = -1;
    int dummy = -1;
};

/// The level and its crates, with no one in it.
inline Place placeIn(const World& world, const Definitions& definitions) {
    return definitions.stage->placeAt(world.time(), {}, world.props.get());
}

/// After a solid has come or gone: whoever stood on it or in its way has to look again.
void disturbAll(World& world);

/// The level, with everyone else in it. The result points into `others`, which this fills.
Place placeAround(const World& world, const Definitions& definitions, Mover mover, std::vector<Capsule>& others);

} // namespace stirrup
