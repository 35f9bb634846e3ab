// A player's options, as they apply in a tick.
#pragma once

#include "core/input/input_definitions.h"

namespace stirrup {

/// What a profile's options come to for one mapping.
struct MappingOptions {
    Vec3 scale{1, 1, 1};
    std::optional<Activation> activation;
};

/// `key` is the mapping's after rebinds.
MappingOptions optionsFor(std::span<const PlayerOption> options, const MappingSlot& slot, Key key);

} // namespace stirrup
