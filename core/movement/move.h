#pragma once

#include "core/collision/nearby.h"
#include "core/movement/step.h"

// What the modes share. Only core/movement includes this.
namespace stirrup {

/// Sweeps stop this far, in cm, from what they hit, so that the capsule never rests at zero gap.
inline constexpr double skin = 0.02;
/// A walking capsule hovers over its floor, as Unreal's does, and so passes over seams.
inline constexpr double floorGap = 2.15;
inline constexpr double largestFloorGap = 2.4;
inline constexpr double earthGravity = 980;

/// One character's step in progress.
struct Move {
    CharacterState& state;
    const Character& character;
    const TickCommands& commands;
    const Nearby& nearby;
    double walkableNormalZ;
    StepEvents events;

    Move(CharacterState& stepped, const Character& tuning, const TickCommands& asked, const Nearby& around);

    Capsule capsuleAt(const Vec3& position, double padding) const;
    bool fitsAt(const Vec3& position) const { return nearby.fits(capsuleAt(position, skin / 2)); }
    bool isWalkable(const Vec3& normal) const { return normal.z >= walkableNormalZ; }

    /// The movement input on the ground or in the air: level, and no longer than 1.
    Vec3 levelInput() const { return capLength(horizontal(commands.move), 1); }
    double topSpeed() const { return commands.holdsSprint ? character.maxSprintSpeed : character.maxWalkSpeed; }

    /// Moves by `delta`, or as far as the first thing in the way.
    std::optional<Hit> advance(const Vec3& delta);
};

/// Looks up to `reach` below for a floor whose contact is no higher than `highestPoint`. If the capsule can get to
/// it, puts it at the right gap over it, sets `state.floor` and returns true. Otherwise changes nothing.
/// `slack` is how far short of the right gap a steep slope may hold it.
bool settleOnFloor(Move& move, double reach, double highestPoint, double slack = largestFloorGap - floorGap);

/// Moves the capsule out of whatever it overlaps or is buried in, by as little as it can find.
void pushOut(Move& move);

// A mode's substep. Each returns the time that it left unused by changing mode.
double walk(Move& move, double time);
double fall(Move& move, double time);

} // namespace stirrup
