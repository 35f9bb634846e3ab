#include "core/movement/move.h"

namespace stirrup {
namespace {

constexpr int mostSweeps = 8;
/// However slowly it walks, it must get this far toward an edge, through its skin and over, for the edge to hold it.
constexpr double foothold = 3 * skin;

/// An obstacle as a vertical wall, for someone who walks along `plane`.
Vec3 wallNormal(const Vec3& contact, const Vec3& plane) {
    return unit(horizontal(contact - plane * (contact.z / plane.z)));
}

/// The walls met so far in one level move, and the way along them.
class Walls {
public:
    void add(const Vec3& normal) { normals_[count_++] = normal; }
    bool any() const { return count_ > 0; }

    /// What is left of `wanted` along the latest wall. The crease of two walls is vertical, so there it is nothing.
    Vec3 allow(const Vec3& wanted) const {
        if (count_ == 0)
            return wanted;
        const Vec3& latest = normals_[count_ - 1];
        const Vec3 slide = dot(wanted, latest) < 0 ? alongPlane(wanted, latest) : wanted;
        for (size_t i = 0; i < count_; ++i)
            if (isZero(normals_[i]) || dot(slide, normals_[i]) < -1e-6 * length(slide))
                return {};
        return lengthSquared(slide) > 1e-18 ? slide : Vec3{};
    }

private:
    std::array<Vec3, mostSweeps> normals_;
    size_t count_ = 0;
};

/// Moves level, sliding along whatever is in the way. Returns whether anything was.
bool slideLevel(Move& move, Vec3 wanted) {
    Walls walls;
    for (int i = 0; i < 3; ++i) {
        const auto hit = move.advance(walls.allow(wanted));
        if (!hit)
            break;
        wanted *= 1 - hit->time;
        walls.add(wallNormal(hit->normal, worldUp));
    }
    return walls.any();
}

enum class StepUp { refused, clear, deflected };

/// Up, forward and down. Undone unless it gets past the obstacle and onto a floor within a step's height.
StepUp stepUp(Move& move, const Hit& obstacle, Vec3 wanted) {
    CharacterState& state = move.state;
    // A step is measured from its foot, which on a ramp is higher than where the capsule touches.
    const double slopeRise = std::max(0.0, onPlane(obstacle.point - state.floor.point, state.floor.normal).z);
    const double lift = move.character.maxStepHeight + slopeRise;
    const double highest = state.floor.point.z + lift + 1e-6;
    const Vec3 into = -unit(horizontal(obstacle.normal));
    if (obstacle.point.z > highest || isZero(into))
        return StepUp::refused;

    if (obstacle.point.z > state.floor.point.z + skin)
        wanted =
            capLength(wanted + into * std::max(0.0, foothold - dot(wanted, into)), std::max(length(wanted), foothold));

    const Vec3 start = state.position;
    move.advance({0, 0, lift});
    const bool isDeflected = slideLevel(move, wanted);
    const bool getsPast = dot(state.position - start, into) > (isDeflected ? skin : 0);
    if (getsPast && settleOnFloor(move, state.position.z - start.z + largestFloorGap, highest, 0))
        return isDeflected ? StepUp::deflected : StepUp::clear;
    state.position = start;
    return StepUp::refused;
}

/// Covers the level move `wanted` along the floor, up ramps and steps and along walls.
/// Returns whether a wall took some of it.
bool moveAlongFloor(Move& move, Vec3 wanted) {
    Floor& floor = move.state.floor;
    Walls walls;
    for (int i = 0; i < mostSweeps; ++i) {
        const Vec3 start = move.state.position;
        const auto hit = move.advance(onPlane(walls.allow(wanted), floor.normal));
        floor.point += move.state.position - start;
        if (!hit)
            return walls.any();
        wanted *= 1 - hit->time;
        if (move.isWalkable(hit->normal) && move.isWalkable(hit->faceNormal)) {
            floor = {hit->point, hit->normal, hit->body};
        } else if (length(wanted) < foothold && distance(move.state.position, start) > 1e-4) {
            return walls.any(); // Too little is left to step with, without going faster than it should.
        } else if (const StepUp result = stepUp(move, *hit, walls.allow(wanted)); result != StepUp::refused) {
            return walls.any() || result == StepUp::deflected;
        } else {
            // Along a steep slope, the way depends on how the floor drops; on an edge that is the contact's tilt.
            const Vec3 tilt =
                unit(move.state.position + worldUp * (move.character.capsuleRadius - floorGap) - floor.point);
            if (hit->normal.z > 0.05 && !move.isWalkable(hit->faceNormal) && tilt.z > 0.3 &&
                dot(hit->normal, hit->faceNormal) > 0.9999)
                floor.normal = tilt;
            walls.add(wallNormal(hit->normal, floor.normal));
        }
    }
    return true;
}

} // namespace

Vec3 groundVelocity(Move& move, double time) {
    if (const auto imposed = takeImposedVelocity(move, time))
        return *imposed;
    Drive drive = driveFor(move.character, move.levelInput(), move.topWalkSpeed());
    drive.friction = move.character.groundFriction;
    drive.brakingDeceleration = move.character.brakingDecelerationWalking;
    return move.accelerate(horizontal(move.state.velocity), drive, time);
}

double walk(Move& move, double time) {
    CharacterState& state = move.state;
    const Character& character = move.character;
    state.velocity = groundVelocity(move, time);
    if (move.keepsToLedges())
        if (const Vec3 allowed = shortOfLedge(move, state.velocity * time); allowed != state.velocity * time)
            state.velocity = allowed / time;

    const Vec3 start = state.position;
    const Floor startFloor = state.floor;
    if (moveAlongFloor(move, state.velocity * time))
        state.velocity = capLength(horizontal(state.position - start) / time, length(state.velocity));

    // Past a crest the floor is lower by all that this move climbed, and more.
    const double climbed = std::max(0.0, state.position.z - start.z);
    const double reach = character.maxStepHeight + largestFloorGap + climbed;
    const double highest = state.floor.point.z + std::max(character.maxStepHeight, largestFloorGap) + 1e-6;
    const Vec3 moved = horizontal(state.position);
    if (settleOnFloor(move, reach, highest)) {
        if (horizontal(state.position) !=
            moved) // It slipped back off a steep slope, which took that much of its speed.
            state.velocity = capLength(horizontal(state.position - start) / time, length(state.velocity));
        return 0;
    }

    // Where a ramp runs into a steep slope it could be carried onto the slope, slide back and start again, for ever.
    const auto below = move.sweep(skin, {0, 0, -reach});
    if (below && !move.isWalkable(below->faceNormal) &&
        dot(unit(horizontal(below->normal)), unit(horizontal(state.position - start))) < -0.02) {
        state.position = start;
        state.floor = startFloor;
        state.velocity = {};
    } else {
        move.leaveGround();
    }
    return 0;
}

} // namespace stirrup
