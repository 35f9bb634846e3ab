// What a designer can do by hand to a world that is in play. Each acts for the first player.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Puts the character somewhere, facing the way that it did.
void teleport(World& world, const Definitions& definitions, const Vec3& position);

/// Starts an ability in the next tick, whatever blocks it.
void tryAbility(World& world, const Definitions& definitions, const std::string& name);

/// Takes a weapon out, loaded. A player who does not carry it is given it, until they die.
void equipWeapon(World& world, const Definitions& definitions, const std::string& name);

// These two are for the drops in play that use an asset. If there is none, one is called first.
void orderDrops(World& world, const Definitions& definitions, const std::string& asset, DropOrder order);
/// Puts the character where it can see the first.
void goToDrop(World& world, const Definitions& definitions, const std::string& asset);

} // namespace stirrup
