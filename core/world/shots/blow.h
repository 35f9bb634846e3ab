#pragma once

#include "core/gameplay/events.h"

namespace stirrup {

struct Damage {
    double damage = 0;
    Vec3 knockback{};
    double hitStop = 0;
    int tag = -1;
};

/// Struck in this tick, and still to land.
struct PendingBlow {
    Event hit;
    Damage given;
};

} // namespace stirrup
