#pragma once

#include "core/gameplay/abilities/course.h"
#include "core/world/definitions.h"

namespace stirrup {

/// In ticks. A hit stop holds both sides alike, so it is left out.
struct FrameData {
    long long startup = 0;  ///< Before the first hit window opens.
    long long active = 0;   ///< From then until the last one closes.
    long long recovery = 0; ///< From then until the ability ends.
    /// How much sooner than its victim's reaction it ends, if it hits from the front at once. Nothing without a
    /// reaction.
    std::optional<long long> advantage;
    std::string reaction;
};

/// Nothing for one that has no hit window that opens, or that has no end.
std::optional<FrameData> frameDataOf(const Course& course, int tickRate, const Definitions& definitions);

/// At least one. The course must have an end.
long long ticksOf(const Course& course, int tickRate);

} // namespace stirrup
