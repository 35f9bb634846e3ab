#pragma once

#include "core/input/input_definitions.h"

namespace stirrup {

/// The other actions that a slot's key would also fire under a profile, because either was rebound to it.
std::vector<std::string> conflictsOf(const RebindSlot& slot, const InputDefinitions& input, int profile);

} // namespace stirrup
