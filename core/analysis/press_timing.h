// When a mapping fires during one press of its key, going by its triggers.
#pragma once

#include "core/input/input_definitions.h"

namespace stirrup {

/// Those of a stack that are no chords.
std::vector<const Trigger*> ownTriggers(std::span<const Trigger> stack);

struct PressTiming {
    enum class Kind { onAnyPress, tap, hold, other };
    Kind kind = Kind::onAnyPress;

    // Of a tap or a hold.
    double threshold = 0;
    bool isOnMapping = false; ///< And not on its action.
    std::string field;        ///< The threshold's pointer, from there.

    bool isBrief = false;      ///< The mapping itself is Triggered for one tick.
    bool startsEarly = false;  ///< Started is also sent by presses that never fire.
    bool isSteady = false;     ///< It is Triggered on every tick for as long as the key stays down.
    bool firesTwice = false;   ///< It fires again when the key comes up.
    bool endsCanceled = false; ///< Having fired, it can end with Canceled and not with Completed.
};

/// `mapping` is an index into `mappingSlots`, and has an action.
PressTiming timingOf(const InputDefinitions& input, int mapping);

/// Whether one is a tap and the other a hold, and no press is both.
bool areTapAndHold(const PressTiming& a, const PressTiming& b);

} // namespace stirrup
