#pragma once

#include "core/analysis/why/cause.h"
#include "core/analysis/why/logged_tick.h"

namespace stirrup {

/// What toggles and the player's options have done to an action.
std::vector<Cause> causesInOptions(const LoggedTick& tick, int action);

} // namespace stirrup
