#pragma once

#include "core/gameplay/actor.h"
#include "core/gameplay/horse.h"

namespace stirrup {

/// One way off a horse, as it was probed.
struct Exit {
    enum class Verdict { free, blocked, noGround, tooSteep };

    Verdict verdict = Verdict::blocked;
    Vec3 outward{}; ///< A level unit vector.
    Vec3 reached{}; ///< How far the rider's feet got, before dropping.
    Vec3 spot{};    ///< Where they would stand, or else where the search for ground ended.

    bool isFree() const { return verdict == Verdict::free; }
};

/// What a rider senses before getting off, with the probes that sensed it.
struct Survey {
    Conditions conditions;
    std::optional<Hit> ground;
    Vec3 seat{};
    Vec3 aheadEnd{};            ///< Where the horse's feet would get to, or where it would be stopped.
    std::array<Exit, 3> exits;  ///< By Side.
    std::optional<Side> chosen; ///< Nothing if there is nowhere to stand.
};

/// `senses.place` must not hold the horse or its rider as obstacles.
Survey survey(const Actor& actor, const Horse& horse, Side asked, const Senses& senses);

} // namespace stirrup
