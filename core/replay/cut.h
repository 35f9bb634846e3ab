#pragma once

#include "core/replay/history.h"

namespace stirrup {

enum class CutValues {
    recorded, ///< It has the edits that make it replay exactly.
    current,  ///< It has only the input, and plays with whatever values the project has.
};

/// The latest tick, up to `first`, that a take can start from exactly. A state has no packets under way, so online that
/// is where the links were fresh. If the history no longer goes back to there, it is `first`, and the take comes close.
long long exactStartFor(const History& history, long long first);

/// The tree of a take of the history's ticks from `first` to `last`.
Json cutTake(const History& history, long long first, long long last, const Project& project, CutValues values);

} // namespace stirrup
