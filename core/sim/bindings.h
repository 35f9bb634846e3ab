#pragma once

#include "core/sim/world.h"

namespace stirrup {

/// Gives the commands bound to this tick's events: every Started first, and otherwise in the order listed.
void runBindings(Player& player, const Definitions& definitions);

/// The input half of `adopt`, for one player.
void adoptInputAndBindings(Player& player, const Definitions& old, const Definitions& now);

} // namespace stirrup
