#pragma once

#include "core/replay/lanes.h"

namespace stirrup {

/// Marks the first player's section, abilities, windows, tags and attributes, and what each dummy performs.
void markAbilities(Lanes& lanes, long long tick, const Moment& moment);

} // namespace stirrup
