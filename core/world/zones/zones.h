// Effect zones. They do no work between the times at which their timers are due.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Sets the timers for a level's zones, from the world's present time on.
void startZoneTimers(World& world, const Definitions& definitions);
/// For all players, or for one.
void stepZones(World& world, const Definitions& definitions, std::optional<int> only = {});
void adoptZones(World& world, const Definitions& old, const Definitions& now);

} // namespace stirrup
