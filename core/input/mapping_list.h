#pragma once

#include "core/input/input_instance.h"

namespace stirrup {

/// Lists the mappings of the active contexts by priority, without the consumed ones.
/// Call it after the keys have advanced: it looks at which were down last tick.
void rebuildList(InputInstance& input, const InputDefinitions& definitions, InputLog* log = nullptr);

/// A mapping's key after the player's rebinds.
inline Key keyUnder(const InputInstance& input, const InputDefinitions& definitions, int mapping) {
    return input.profile >= 0 ? definitions.profileKeys[input.profile][mapping] : definitions.mappingSlots[mapping].key;
}

/// Whether a mapping hides its key from the contexts after its own.
bool consumesItsKey(const MappingSlot& slot, const InputDefinitions& definitions);

/// The context evaluated after `previous` (or first, given null), or null after the last.
const ActiveContext* nextByPriority(const InputInstance& input, const ActiveContext* previous);

} // namespace stirrup
