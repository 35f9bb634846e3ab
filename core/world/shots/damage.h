#pragma once

#include "core/world/world.h"

namespace stirrup {

struct Damage {
    double damage = 0;
    Vec3 knockback{};
    double hitStop = 0;
    int tag = -1;
};

/// Takes health from a player, a dummy or a drop, unless a tag or a guard stops that. It may then die or explode.
/// Reports it with `hit`.
void applyDamage(World& world, Event hit, Damage given, const Definitions& definitions);

/// For a player or a dummy whose health has just run out.
void reportDeath(World& world, const Target& victim, const Target& killer, const Definitions& definitions);

} // namespace stirrup
