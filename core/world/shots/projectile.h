#pragma once

#include "core/gameplay/events.h"

namespace stirrup {

/// Past this many, the oldest go.
inline constexpr size_t mostProjectiles = 4096;

/// A shot in flight. It is a point.
struct Projectile {
    Target shooter;
    int weapon = -1;
    int pellet = 0;
    Vec3 position{};
    Vec3 velocity{};
    double travelled = 0;
    double age = 0;
};

} // namespace stirrup
