#pragma once

#include "core/exchange/guessing/action_roles.h"
#include "core/world/definitions.h"

namespace stirrup {

/// An imported action that has no binding yet.
struct UnboundAction {
    int index;
    ActionRole role;       ///< By its name.
    bool isForOtherUse;    ///< By its name, so its keys say nothing.
    bool isLegacy = false; ///< From the mappings of an .ini, which are often left over.
};

struct GuessedBindings {
    Json::Array bindings;
    /// The actions that were bound, and have a key that no higher context takes. In order.
    std::vector<int> reachable;
    Diagnostics notes;
};

/// Bindings that make the actions playable under the starting contexts. No key gives one command twice.
GuessedBindings guessBindings(std::span<const UnboundAction> actions, const Definitions& definitions);

} // namespace stirrup
