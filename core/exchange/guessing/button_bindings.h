#pragma once

#include "core/assets/json.h"
#include "core/exchange/guessing/action_roles.h"
#include "core/input/input_definitions.h"

namespace stirrup {

/// How an action answers its keys, with its own triggers and its mappings'.
struct PressResponse {
    bool hasTriggers = false;
    bool waits = false;          ///< It starts before it fires, as with a tap or a hold.
    bool repeats = false;        ///< One press fires it on several ticks.
    bool pulses = false;         ///< And it is meant to.
    bool lasts = false;          ///< Having fired, it does not end until the key comes up.
    bool isBrief = false;        ///< Some key's does not last.
    bool firesOnRelease = false; ///< Too, or only.
};

/// Found by pressing each of these mapping slots in turn, briefly and for long.
PressResponse responseOf(const InputDefinitions& input, int action, std::span<const int> mappings);

/// Those that give a button's command when the action fires. None if it must be held, and the action cannot be.
Json::Array buttonBindings(const std::string& action, ActionRole role, const PressResponse& response);

} // namespace stirrup
