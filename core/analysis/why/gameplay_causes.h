#pragma once

#include "core/analysis/why/cause.h"
#include "core/analysis/why/logged_tick.h"

namespace stirrup {

/// What became of a command in this tick: why it was refused, or the row that it led to. Nothing if it simply acted.
std::vector<Cause> causesOfCommand(const LoggedTick& tick, Command command);

/// Why a table gave its answer: what it was asked, and the first cell of each earlier row that did not match.
Explanation explainDecision(const Decision& decision, const Definitions& definitions);

} // namespace stirrup
