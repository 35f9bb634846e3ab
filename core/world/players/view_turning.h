#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Ends a player's input for this tick, and sets their `commands`. The view turns by their look, by recentring and by
/// recoil, within the camera's limits. In a pause `dt` is 0, and only the look counts.
void turnView(Player& player, const Definitions& definitions, double dt);

} // namespace stirrup
