#pragma once

#include "core/analysis/why/cause.h"
#include "core/analysis/why/logged_tick.h"

namespace stirrup {

/// What became of an ability in this tick: how it started or ended, or why it waits or was refused.
std::vector<Cause> causesOfAbility(const LoggedTick& tick, int ability);

/// That, and what state it is in.
Explanation explainAbility(const LoggedTick& tick, int ability);

/// Those that something became of, and that no action's explanation tells of in this tick.
std::vector<int> abilitiesInQuestion(const LoggedTick& tick);

/// Which open window made the character ignore a command.
Cause describeLock(const LoggedTick& tick, Command command);

} // namespace stirrup
