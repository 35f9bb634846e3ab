#pragma once

#include "core/world/world.h"

namespace stirrup {

/// How a pad shakes. The strengths of its two motors are from 0 to 1.
struct Rumble {
    double heavy = 0;
    double light = 0;
    double seconds = 0;
};

/// What a player feels of an event, if anything.
std::optional<Rumble> rumbleOf(const Event& event, int player, const World& world, const Definitions& definitions);

} // namespace stirrup
