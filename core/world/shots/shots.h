// Shots, and the damage that they do.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Steps a player's or a dummy's weapon, and traces what it fires.
void useWeapon(World& world, const Target& shooter, const Weapon& weapon, const TickCommands& commands,
               const Definitions& definitions);

/// The first solid of the level that blocks the weapon's channel.
std::optional<Hit> firstBlock(const Vec3& from, const Vec3& delta, const World& world, const Definitions& definitions);

} // namespace stirrup
