#pragma once

#include "core/replay/history.h"

namespace stirrup {

enum class CutValues {
    recorded, ///< It has the edits that make it replay exactly.
    current,  ///< It has only the input, and plays with whatever values the project has.
};

/// The latest tick, up to `first`, that a take can start from exactly. A state has no packets under way, so online that
/// is where the links were fresh. If the history no longer goes back to there, it is `first`.
long long exactStartFor(const History& history, long long first);
/// Whether a take that starts at this tick has all that the play went on from.
bool canStartAt(const History& history, long long first);

/// Replays a take that was cut from `first` on, and gives a tick of the history by which a player has strayed, if any.
std::optional<long long> firstTickAstray(const std::shared_ptr<const Take>& take, const History& history,
                                         long long first, const Project& project);

/// The tree of a take of the history's ticks from `first` to `last`.
Json cutTake(const History& history, long long first, long long last, const Project& project, CutValues values);

} // namespace stirrup
