// Doors: level objects with an input instance of their own, and no player.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Shuts them all, with fresh input.
void resetDoors(World& world, const Definitions& definitions);

/// Gives each door the buttons of the players in its reach, of all or of `only` one. If its action triggers, that goes
/// into the nearest one's `commands`.
void listenAtDoors(World& world, const Definitions& definitions, std::optional<int> only);

/// Does nothing unless the player is in its reach.
void openDoor(World& world, int player, int door, const Definitions& definitions);

void stepDoors(World& world, const Definitions& definitions);
void adoptDoors(World& world, const Definitions& old, const Definitions& now);

} // namespace stirrup
