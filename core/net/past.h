#pragma once

#include "core/net/moves.h"
#include "core/world/tick_parts.h"

namespace stirrup::net {

/// Moves are kept, and can be run, for this many seconds.
inline constexpr int longestWait = 10;

/// The definitions of the last seconds, so that a move runs as it was predicted even if an edit has overtaken it.
class Past {
public:
    /// Counts the edits that changed what an index means. A message from before one cannot be read after it.
    int layout() const { return layout_; }

    /// Returns whether the edit changed the layout.
    bool noteEdit(const World& world, const Definitions& old, const Definitions& now);

    /// Runs a player's move as of its own tick, with that tick's moving floors and definitions.
    void run(const Move& move, long long tick, World& world, int player, const Definitions& now, Role role,
             StepLog* log = nullptr) const;

private:
    struct Era {
        long long lastTick;
        Definitions definitions;
    };

    std::vector<Era> eras_;
    int layout_ = 0;
};

} // namespace stirrup::net
