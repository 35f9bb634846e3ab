// The one place that looks at a player for their HUD.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Raises the events that a player's HUD lives on, and hands it all of the tick's.
void tellHud(World& world, int player, const Definitions& definitions);

Status statusOf(const Player& player, const Definitions& definitions);

/// Reads all of a HUD's gauges afresh.
void resetGauges(World& world, int player, const Definitions& definitions);

} // namespace stirrup
