#pragma once

#include "core/input/input_instance.h"

namespace stirrup {

/// Lists the mappings of the active contexts by priority, without the consumed ones.
/// Call it after the keys have advanced: it looks at which were down last tick.
void rebuildList(InputInstance& input, const InputDefinitions& definitions);

/// The context evaluated after `previous` (or first, given null), or null after the last.
const ActiveContext* nextByPriority(const InputInstance& input, const ActiveContext* previous);

} // namespace stirrup
