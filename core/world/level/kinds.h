#pragma once

#include "core/world/doors/doors.h"
#include "core/world/drops/drops.h"
#include "core/world/dummies/dummies.h"
#include "core/world/horses/horses.h"
#include "core/world/zones/zones.h"

namespace stirrup {

/// The kinds of level object that have state, in the order that a tick runs them, offline and online.
using LevelKinds = KindList<Horses, Dummies, Drops, Zones, Doors>;

} // namespace stirrup
