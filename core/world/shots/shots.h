// A weapon's turn in a tick, and the rounds that it fires.
#pragma once

#include "core/world/shots/shot_ray.h"

namespace stirrup {

/// Steps a player's or a dummy's weapon, and fires its rounds. Returns their kick, if there are any. A client that only
/// predicts starts its own projectiles, and leaves all else to the server.
std::optional<Vec2> useWeapon(World& world, const Target& shooter, const TickCommands& commands,
                              const Definitions& definitions, bool decides = true);

/// Does a weapon's damage, with its falloff and its multiplier for the head. `hit` has the weapon and the way
/// travelled.
void landShot(World& world, Event hit, const Definitions& definitions);

} // namespace stirrup
