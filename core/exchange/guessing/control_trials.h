#pragma once

#include "core/assets/diagnostic.h"
#include "core/world/definitions.h"

namespace stirrup {

/// One of the usual controls, as the simulation plays it on an endless floor.
struct ControlTrial {
    std::string_view claim; ///< Such as "W walks forward".
    bool holds = false;
    /// If it does not: whether any context has its key, and a message with the cause.
    bool isMapped = false;
    std::string failure;
    int hiddenContext = -1; ///< One in which it would, if a higher one did not take its key.
};

/// Plays W, Space, the mouse and both sticks, always in that order.
std::vector<ControlTrial> tryControls(const Definitions& definitions);

/// A note of those that work, and a message for each that does not.
Diagnostics describeTrials(std::span<const ControlTrial> trials);

} // namespace stirrup
