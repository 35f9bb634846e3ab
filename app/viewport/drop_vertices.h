#pragma once

#include "app/viewport/vertices.h"
#include "core/sim/world.h"

namespace stirrup {

/// Every air drop: its crate, its parachute and its boxes. The cords go into `overlay`.
Vertices dropVertices(const World& world, const Definitions& definitions, Drawing& overlay);

} // namespace stirrup
