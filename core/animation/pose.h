#pragma once

#include "core/math/rotation.h"

#include <array>
#include <memory>
#include <vector>

namespace stirrup {

inline constexpr int mostJoints = 20;

/// How each joint of a figure is turned against its parent. With no turns, a humanoid stands with its arms down.
struct Pose {
    std::array<Quat, mostJoints> turns;
    /// How far the first joint, a humanoid's hips, is from where it rests.
    Vec3 shift{};

    Pose() { turns.fill(noTurn); }
};

/// Takes `pose` a share of the way to `toward`.
void blend(Pose& pose, const Pose& toward, double share);

struct Tracks;

/// Poses at even steps of time. Immutable once shared.
struct Clip {
    double length = 0;
    std::vector<Pose> frames; ///< At least one; the last is at `length`.
    /// How far a cycle of it takes its figure, in cm, if that is known.
    double stride = 0;

    // The rest is only for its looks, and a bundle leaves it out.
    std::shared_ptr<const Tracks> tracks;
    bool areTracksReversed = false;
    int cycles = 1;       ///< How often a mount's feet go round in it. The stride is that of them all.
    double firstStep = 0; ///< The phase at which its leading foot is furthest ahead.

    /// Before its start it has its first pose, and after its end its last.
    Pose poseAt(double time) const;
    Vec3 shiftAt(double time) const;
    /// At a phase from 0 to 1, on the spot.
    Pose cycleAt(double phase) const;
};

inline constexpr double framesPerSecond = 30;

} // namespace stirrup
