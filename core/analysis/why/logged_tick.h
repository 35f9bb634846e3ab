#pragma once

#include "core/replay/moment.h"

namespace stirrup {

/// A tick that was run with its logs on. Explanations read nothing but what the simulation itself left here.
struct LoggedTick {
    /// `before` has the tick's events applied.
    explicit LoggedTick(Moment before, int playerIndex = 0)
        : after(std::move(before)), index(playerIndex), inputBefore(player().input),
          abilitiesBefore(player().abilities) {
        after.tick({&step, &input, index});
    }

    const Player& player() const { return after.seenBy(index).players[index]; }

    Moment after;
    int index;
    InputInstance inputBefore;
    AbilityState abilitiesBefore;
    StepLog step;
    InputLog input;
};

} // namespace stirrup
