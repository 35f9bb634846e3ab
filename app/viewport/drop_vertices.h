#pragma once

#include "app/viewport/vertices.h"
#include "core/world/world.h"

namespace stirrup {

/// Every air drop, with its parachute and its boxes, and every shut door. Cords and open doors go into `overlay`.
Vertices dropVertices(const World& world, const Definitions& definitions, Drawing& overlay);

} // namespace stirrup
