#pragma once

#include "core/gameplay/actor.h"

namespace stirrup {

/// A section, an ability or a point of a blend space, shown by itself on flat ground at the origin.
struct Audition {
    std::string montage;
    std::string section;
    double time = 0;
    double blendInTime = 0;
    std::string ability; ///< That plays it, if any. Then the sections that follow it play too.
    std::string ghost;   ///< Another section of the montage, to compare it with.
    /// In place of the character's own rider: one by its name, or a mount with that rider in its saddle.
    std::string look;
    std::string blendSpace; ///< In place of the rider's own.
    Vec2 pace{};            ///< With no section, it moves on the spot at this velocity.
};

/// How far down a section that starts in a saddle comes.
double dropOf(const Section& section);

/// The one who performs it, as they stand at its time.
Actor actorOf(const Audition& audition, const Character& character, const Rules& rules);

} // namespace stirrup
