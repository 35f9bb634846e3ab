#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Puts a dummy where the level has it, whole.
void placeDummy(World& world, int dummy, const Definitions& definitions);
void stepDummies(World& world, const Definitions& definitions);
void adoptDummies(World& world, const Definitions& old, const Definitions& now);

const Weapon& weaponOf(const DummyObject& dummy, const Definitions& definitions);

} // namespace stirrup
