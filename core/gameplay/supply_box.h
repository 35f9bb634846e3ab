#pragma once

#include "core/collision/nearby.h"
#include "core/gameplay/air_drop.h"

namespace stirrup {

/// A box that has been launched: a swept sphere under gravity.
struct SupplyBox {
    enum class Phase { flying, resting, lost };

    Vec3 position{}; ///< Its centre. On a moving floor, where it would be if that had not moved.
    Vec3 velocity{};
    int slot = 0;
    Phase phase = Phase::flying;
    int mover = -1; ///< The moving body that it rests on.
    double flightTime = 0;
    double stuckTime = 0;
};

Vec3 centerOf(const SupplyBox& box, const Scene& scene, double time);

/// One tick of a flying box. It is lost below `killHeight`.
void stepBox(SupplyBox& box, const AirDrop& drop, const Obstacles& obstacles, double killHeight, double dt);

} // namespace stirrup
