#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {

Capsule capsuleOf(const CharacterState& state, const Character& character) {
    const double halfHeight = state.isCrouched ? std::clamp(character.crouchedHalfHeight, character.capsuleRadius,
                                                            character.capsuleHalfHeight)
                                               : character.capsuleHalfHeight;
    return {state.position + Vec3(0, 0, halfHeight), character.capsuleRadius, halfHeight - character.capsuleRadius};
}

/// A slope of exactly the limit is walkable, and a vertical wall never is.
double leastWalkableNormalZ(const Character& character) {
    return std::max(math::cos(character.walkableFloorAngle) - 1e-9, 0.01);
}

Move::Move(CharacterState& stepped, const Character& tuning, const TickCommands& asked, const Surroundings& world,
           const Nearby& around, double tickLength)
    : state(stepped), character(tuning), commands(asked), surroundings(world), nearby(around), dt(tickLength),
      walkableNormalZ(leastWalkableNormalZ(tuning)) {}

Capsule Move::capsuleAt(const Vec3& position, double padding) const {
    const double halfAxis = capsuleOf(state, character).halfAxis;
    return {position + Vec3(0, 0, halfAxis + character.capsuleRadius), character.capsuleRadius + padding, halfAxis};
}

double Move::topWalkSpeed() const {
    const double upright = commands.holds(Command::sprint) && !commands.holds(Command::startAim)
                               ? character.maxSprintSpeed
                               : character.maxWalkSpeed;
    const double speed = state.isCrouched ? character.maxWalkSpeedCrouched : upright;
    return commands.holds(Command::startAim) ? std::min(speed, character.aim.speed) : speed;
}

void Move::note(const Drive& drive) const {
    if (StepLog* log = surroundings.log) {
        log->input = drive.input;
        log->acceleration = drive.acceleration;
        log->speedLimit = drive.speedLimit;
    }
}

Vec3 Move::accelerate(const Vec3& velocity, const Drive& drive, double time) const {
    note(drive);
    return nextVelocity(character, velocity, drive, time);
}

std::optional<Hit> Move::sweep(double padding, const Vec3& delta, const SweepFilter& filter) const {
    const Capsule capsule = capsuleAt(state.position, padding);
    const auto hit = nearby.sweep(capsule, delta, filter);
    if (StepLog* log = surroundings.log; log && log->sweepCount < log->sweeps.size() && !isZero(delta))
        log->sweeps[log->sweepCount++] = {capsule, delta, hit};
    return hit;
}

std::optional<Hit> Move::advance(const Vec3& delta, const SweepFilter& filter) {
    const Vec3 allowed = inPlane(delta);
    auto hit = sweep(skin, allowed, filter);
    state.position += hit ? allowed * hit->time : allowed;
    if (hit && character.planeConstraint) // So that sliding stays in the plane too.
        hit->normal = unit(inPlane(hit->normal));
    return hit;
}

Vec3 Move::floorShift() const {
    // After an edit the index may be another body's.
    if ((!isOnGround(state.mode) && state.mode != MovementMode::climbing) || state.floor.body < 0 || state.isDisturbed)
        return {};
    const Body& floor = surroundings.scene.bodies()[state.floor.body];
    return floor.shiftAt(surroundings.time) - floor.shiftAt(std::max(0.0, surroundings.time - dt));
}

void Move::land() {
    const bool followsRay = character.defaultLandMovementMode == LandMode::navWalking;
    state.mode = followsRay ? MovementMode::navWalking : MovementMode::walking;
    state.velocity.z = 0;
    state.jump = {.bufferLeft = state.jump.bufferLeft};
    state.isWedged = false;
}

void Move::leaveGround() {
    if (const Vec3 shift = floorShift(); !isZero(shift)) {
        carriedVelocity = inPlane(shift / dt);
        state.velocity += carriedVelocity;
        state.jump.floorSpeed = carriedVelocity.z;
    }
    const bool mayBeInWall = state.mode == MovementMode::navWalking;
    state.mode = MovementMode::falling;
    if (mayBeInWall)
        pushOut(*this);
}

namespace {

/// Whether it can stand on this contact: one that is not too far out, one with ground not far below it, or one that it
/// has no room to slip off.
bool canPerch(const Move& move, const Hit& support) {
    const Character& character = move.character;
    constexpr double thinnest = 0.11;
    const double radius = std::max(character.capsuleRadius - character.perchRadiusThreshold, thinnest);
    if (character.perchRadiusThreshold == 0 || length(horizontal(support.point - move.state.position)) <= radius)
        return true;
    const Vec3 beside(move.state.position.x, move.state.position.y, support.point.z + radius + floorGap);
    const double reach = character.maxStepHeight + character.perchAdditionalHeight + largestFloorGap;
    if (move.nearby.sweep(Capsule{beside, radius}, {0, 0, -reach}, {.leastNormalZ = move.walkableNormalZ}))
        return true;
    const Vec3 outward = unit(horizontal(move.state.position - support.point));
    return !move.fitsAt(support.point + (outward - worldUp) * (character.capsuleRadius + skin));
}

} // namespace

bool settleOnFloor(Move& move, double reach, double highestPoint, double slack) {
    const Vec3 start = move.state.position;
    for (int slidesLeft = slack > 0 ? 3 : 0;; --slidesLeft) {
        // Without the skin the capsule is clear of every wall, so ledges hidden inside a wall cannot hold it.
        const auto support = move.sweep(0, {0, 0, -reach}, {move.walkableNormalZ, highestPoint});
        if (!support)
            break;
        const bool isOnFace = dot(support->normal, support->faceNormal) > 0.9999;
        if (!isOnFace && !canPerch(move, *support))
            break;
        const bool isHeldLevel = !isOnFace && move.character.useFlatBaseForFloorChecks;
        const double drop = (isHeldLevel ? move.state.position.z - support->point.z : support->time * reach) - floorGap;
        const auto blocker = std::abs(drop) > 1e-6 ? move.advance({0, 0, -drop}) : std::nullopt;
        const double left = blocker ? drop * (1 - blocker->time) : 0;

        // A steep slope holds it a little off its floor: slip down that, as a fall would, but without leaving the
        // ground.
        if (left > 1e-3 && left < 2 * floorGap && slidesLeft > 0 && blocker &&
            lengthSquared(horizontal(blocker->normal)) > 0.01) {
            const Vec3 outward = horizontal(blocker->normal);
            move.advance((outward * (blocker->normal.z / lengthSquared(outward)) - worldUp) * left);
            continue;
        }
        if (left > slack)
            break;
        move.state.floor = {support->point, isOnFace ? support->faceNormal : worldUp, support->body};
        return true;
    }
    move.state.position = start;
    return false;
}

} // namespace stirrup
