#pragma once

#include "core/world/world.h"

namespace stirrup {

/// After a player's move: switches weapons, fires and reloads. `place` logs what is refused.
void handleWeapons(World& world, int player, const TickCommands& commands, const Definitions& definitions, bool decides,
                   const Surroundings& place);

} // namespace stirrup
