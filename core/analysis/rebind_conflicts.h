#pragma once

#include "core/world/definitions.h"

namespace stirrup {

/// Two mappings of different actions that have one key only because of a profile.
struct RebindConflict {
    int rebound; ///< The profile moved this one.
    int rival;   ///< It may have moved this one too.
};

/// Each pair once. It leaves out those that are never active together, and those that a chord, or a tap and a hold,
/// tell apart.
std::vector<RebindConflict> findRebindConflicts(const Definitions& definitions, int profile);

/// What a player knows a mapping as: its rebind name, or else its action's name.
const std::string& rebindLabelOf(const InputDefinitions& input, int mapping);

} // namespace stirrup
