#pragma once

#include "core/movement/step.h"
#include "core/movement/velocity.h"

// What the modes share. Only core/movement includes this.
namespace stirrup {

/// Sweeps stop this far, in cm, from what they hit, so that the capsule never rests at zero gap.
inline constexpr double skin = 0.02;
inline constexpr double largestFloorGap = 2.4;
inline constexpr double earthGravity = 980;
inline constexpr double anyHeight = std::numeric_limits<double>::infinity();
/// Timers closer than this to zero have run out.
inline constexpr double instant = 1e-6;

double leastWalkableNormalZ(const Character& character);

/// The move along a plane that covers the level move `step`: a ramp keeps horizontal speed.
inline Vec3 onPlane(const Vec3& step, const Vec3& normal) {
    return {step.x, step.y, -(step.x * normal.x + step.y * normal.y) / normal.z};
}

/// One character's step in progress.
struct Move {
    CharacterState& state;
    const Character& character;
    const TickCommands& commands;
    const Surroundings& surroundings;
    const Nearby& nearby;
    double dt;
    double walkableNormalZ;
    StepEvents events;
    /// Of a moving floor that has already taken it along for this whole tick. A fall must not cover that way again.
    Vec3 carriedVelocity{};

    Move(CharacterState& stepped, const Character& tuning, const TickCommands& asked, const Surroundings& world,
         const Nearby& around, double tickLength);

    Capsule capsuleAt(const Vec3& position, double padding) const;
    bool fitsAt(const Vec3& position) const { return nearby.fits(capsuleAt(position, skin / 2)); }
    bool isWalkable(const Vec3& normal) const { return normal.z >= walkableNormalZ; }
    double gravity() const { return earthGravity * character.gravityScale; }

    /// `v` within the plane constraint, if there is one.
    Vec3 inPlane(const Vec3& v) const {
        return character.planeConstraint ? alongPlane(v, unit(*character.planeConstraint)) : v;
    }

    // The movement input, no longer than 1: in flight or water, and on the ground or in a fall.
    Vec3 freeInput() const { return capLength(inPlane(commands.move), 1); }
    Vec3 levelInput() const { return capLength(horizontal(inPlane(horizontal(commands.move))), 1); }

    double topWalkSpeed() const;
    bool keepsToLedges() const { return state.isCrouched && !character.canWalkOffLedgesWhenCrouching; }

    /// The velocity rules, noted in the log.
    Vec3 accelerate(const Vec3& velocity, const Drive& drive, double time) const;
    void note(const Drive& drive) const;
    void refuse(Command command, Refusal::Reason reason, double amount = 0) const {
        surroundings.refuse(commands, {command}, reason, amount);
    }

    /// A sweep from where the character is, noted in the log.
    std::optional<Hit> sweep(double padding, const Vec3& delta, const SweepFilter& filter = {}) const;

    /// Moves by `delta`, or as far as the first thing in the way.
    std::optional<Hit> advance(const Vec3& delta, const SweepFilter& filter = {});

    /// How far the floor moves during this tick.
    Vec3 floorShift() const;

    void land();
    /// Starts falling, with the floor's own velocity added.
    void leaveGround();
};

/// Looks up to `reach` below for a floor whose contact is no higher than `highestPoint`. If the capsule can get to
/// it, puts it at the right gap over it, sets `state.floor` and returns true. Otherwise changes nothing.
/// `slack` is how far short of the right gap a steep slope may hold it.
bool settleOnFloor(Move& move, double reach, double highestPoint, double slack = largestFloorGap - floorGap);

/// Moves the capsule out of whatever it overlaps or is buried in, by as little as it can find. It goes through a
/// still wall only if there is no other way.
void pushOut(Move& move);

/// Backs away from each surface in turn. Enough for an overlap that has not reached the capsule's axis.
/// If that does not free it, changes nothing and returns false.
bool backAway(Move& move);

/// The nearest place that fits between the distances `blocked` and `free`, along a direction.
Vec3 edgeOfRoom(const Move& move, const Vec3& start, const Vec3& direction, double blocked, double free);

/// After something has moved into the capsule: one tick of the nearest way out, never through anything still.
/// Sets `isSqueezed` until it is out. With no way out, it stays where it is.
void squeezeOut(Move& move);

/// As much of the level move `wanted` as keeps a crouched character on its ledge, sliding along the edge.
Vec3 shortOfLedge(const Move& move, const Vec3& wanted);

/// The share of the capsule's height that is under water, or nothing if its centre is dry.
std::optional<double> immersion(const Move& move);

// What a tick's commands start and stop, before its substeps.
void updateCrouch(Move& move);
void updateJump(Move& move);
void updateDodge(Move& move);
void climbIfAsked(Move& move);

/// The level velocity for a substep that is driven, or part of a dodge. It uses up that much of the dodge.
std::optional<Vec3> takeImposedVelocity(Move& move, double time);

/// The level velocity for a substep on the ground.
Vec3 groundVelocity(Move& move, double time);

// A mode's substep. Each returns the time that it left unused by changing mode.
double walk(Move& move, double time);
double navWalk(Move& move, double time);
double fall(Move& move, double time);
double fly(Move& move, double time);
double swim(Move& move, double time);
double climb(Move& move, double time);
double glide(Move& move, double time);

} // namespace stirrup
