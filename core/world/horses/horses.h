// The level's horses in a world.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Puts a horse where the level has it, or at another place. Its rider, if any, must be placed afterward.
void placeHorse(World& world, int horse, const Definitions& definitions, const std::optional<Vec3>& position = {},
                std::optional<double> yaw = {});

/// Steps those that no one rides.
void stepLooseHorses(World& world, const Definitions& definitions);

/// Keeps the context of the horse that a player sits on, and no other's, above the rest.
void syncMountContext(World& world, int player, const Definitions& definitions);

/// The horses' half of `adopt`. A horse stays where it is unless its place in the level was edited.
void adoptHorses(World& world, const Definitions& old, const Definitions& now);

} // namespace stirrup
