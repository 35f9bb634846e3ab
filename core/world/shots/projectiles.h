// A world's shots in flight.
#pragma once

#include "core/world/state_visitor.h"
#include "core/world/world.h"

namespace stirrup {

/// Starts the one that a `shot` event tells of. It flies for all of this tick.
void launch(World& world, const Event& shot);

/// After everyone has moved. On a client they only fly and stop, and the server says what they hit.
void stepProjectiles(World& world, const Definitions& definitions, bool decides);

/// Before the dummies adopt an edited level. Those whose weapon or shooter is gone go too.
void adoptProjectiles(World& world, const Definitions& old, const Definitions& now);
void dropOwnerlessProjectiles(World& world);

void describeProjectiles(StateVisitor& visitor, World& world, const Definitions& definitions);

/// The pitch at which a shot comes to the end of `way`: on the lower arc or, if it cannot get there, the longest.
double pitchToHit(const Vec3& way, const Weapon& weapon);

} // namespace stirrup
