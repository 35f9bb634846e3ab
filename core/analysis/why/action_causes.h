#pragma once

#include "core/analysis/why/cause.h"
#include "core/analysis/why/logged_tick.h"

namespace stirrup {

/// Why an action is in the state that it is in, and what came of its events.
Explanation explainAction(const LoggedTick& tick, int action);

/// The actions that there is something to say about: they are in use, or a key that some context gives them is down.
std::vector<int> actionsInQuestion(const LoggedTick& tick);

} // namespace stirrup
