#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Takes health from a player, a dummy or a drop, unless a tag or a guard stops that. It may then die or explode.
/// Reports it with `hit`. In a project with abilities, a blow on a player or a dummy waits for `landBlows`.
void applyDamage(World& world, const Event& hit, const Damage& given, const Definitions& definitions);

/// After everyone has moved, so that no guard and no trade depends on whose turn came first.
void landBlows(World& world, const Definitions& definitions);

/// For a player or a dummy whose health has just run out.
void reportDeath(World& world, const Target& victim, const Target& killer, const Definitions& definitions);

} // namespace stirrup
