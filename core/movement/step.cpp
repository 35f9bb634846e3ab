#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {
namespace {

/// All that a step is likely to touch.
Bounds regionAround(const CharacterState& state, const Character& character, double dt) {
    const double travel = length(state.velocity) * dt + std::min(character.maxAcceleration * dt * dt, 100.0) + 1;
    const double across = character.capsuleRadius + travel;
    const double perching =
        character.perchRadiusThreshold > 0 ? character.perchAdditionalHeight + character.maxStepHeight : 0;
    const double beyondEnds = character.maxStepHeight + largestFloorGap + travel + perching;
    return Bounds::around(state.position + Vec3(0, 0, character.capsuleHalfHeight),
                          {across, across, character.capsuleHalfHeight + beyondEnds});
}

template <class Visit>
void forEachMoverNear(const Bounds& region, const Surroundings& surroundings, double dt, Visit visit) {
    surroundings.scene.forEachMoverPassing(region, std::max(0.0, surroundings.time - dt), surroundings.time, visit);
}

bool standsOnSomethingStill(const CharacterState& state, const Scene& scene) {
    return state.floor.body == groundPlaneBody || (state.floor.body >= 0 && !scene.bodies()[state.floor.body].moves());
}

bool isAtRest(const CharacterState& state, const TickCommands& commands, const Scene& scene) {
    return isZero(commands.move) && isZero(state.velocity) && isOnGround(state.mode) && !state.isDisturbed &&
           !state.isSqueezed && !state.drivenVelocity && commands.requests.isEmpty() &&
           commands.holds(Command::crouch) == state.isCrouched && !commands.holds(Command::startAim) &&
           !commands.facesView() && state.dodge.cooldownLeft == 0 && state.jump.bufferLeft == 0 &&
           standsOnSomethingStill(state, scene);
}

bool turnsToTheView(const CharacterState& state, const Character& character, const TickCommands& commands) {
    const bool followsIt = character.useControllerRotationYaw ||
                           (character.useControllerDesiredRotation && !character.orientRotationToMovement);
    return followsIt && std::abs(math::wrapAngle(commands.yaw - state.facing)) > 1e-9;
}

bool collides(const Move& move) {
    return move.character.pawn != PawnKind::spectator && move.state.mode != MovementMode::navWalking;
}

MovementMode startingMode(const Character& character) {
    if (character.pawn != PawnKind::character)
        return MovementMode::flying;
    constexpr std::array modes{MovementMode::walking, MovementMode::navWalking, MovementMode::flying,
                               MovementMode::none};
    return modes[static_cast<size_t>(character.defaultLandMovementMode)];
}

/// After an edit, or at the start: out of whatever it is in, and onto whatever is under it.
void recover(Move& move) {
    CharacterState& state = move.state;
    if (state.isSqueezed && collides(move))
        squeezeOut(move);
    else if (move.character.pawn != PawnKind::spectator)
        pushOut(move);
    if (state.isSqueezed)
        state.floor = {};
    else if (isOnGround(state.mode) && !settleOnFloor(move, move.character.maxStepHeight + largestFloorGap, anyHeight))
        state.mode = MovementMode::falling;
    if (!isOnGround(state.mode))
        state.floor = {}; // Its index may now be another body's.
    state.isDisturbed = false;
    // Finding the floor again has followed it up or down, but not along.
    move.advance(horizontal(move.floorShift()), {.ignoredBody = state.floor.body});
}

/// A moving body has come into the capsule on its way by `travel`.
void giveWay(Move& move, const Hit& hit, const Vec3& travel) {
    const Vec3 start = move.state.position;
    // Over a rising lift, it falls as the lift sees it: so it lands when it meets the lift, and no sooner or later.
    if (move.state.mode == MovementMode::falling && move.isWalkable(hit.normal)) {
        move.advance(travel, {.ignoredBody = hit.body});
        move.carriedVelocity += (move.state.position - start) / move.dt;
    } else {
        move.advance(hit.normal * (dot(travel, hit.normal) * (1 - hit.time)), {.ignoredBody = hit.body});
    }
}

/// Off the ground, a moving floor is its own only while it is over that floor.
void forgetFloorOnceClear(CharacterState& state, const Surroundings& surroundings) {
    if (isOnGround(state.mode) || state.mode == MovementMode::climbing || state.floor.body < 0)
        return;
    const Body& floor = surroundings.scene.bodies()[state.floor.body];
    if (!floor.moves())
        return;
    const Bounds column = Bounds{state.position, state.position}.sweptBy({0, 0, -largestNumber});
    if (state.mode != MovementMode::falling ||
        !floor.bounds().movedBy(floor.shiftAt(surroundings.time)).overlaps(column))
        state.floor = {};
}

/// The bodies have already moved. The floor takes its rider along, and the others push.
void followMovers(Move& move, bool isNear) {
    const Vec3 shift = move.floorShift();
    if (!collides(move)) {
        move.state.position += shift;
        move.state.isSqueezed = false;
        return;
    }
    if (!isZero(shift)) {
        move.advance(shift, {.ignoredBody = move.state.floor.body});
        move.state.floor.point += shift;
    }
    if (move.state.isSqueezed)
        return squeezeOut(move);
    if (!isNear && isZero(shift))
        return;
    // As each box saw it, the capsule came from the other side. Without this a fast one would pass through.
    forEachMoverNear(move.capsuleAt(move.state.position, skin).bounds(), move.surroundings, move.dt,
                     [&](int body, const Vec3& travel) {
                         const bool carries = !isZero(shift) && body == move.state.floor.body;
                         if (const auto hit =
                                 carries ? std::nullopt
                                         : move.nearby.sweep(move.capsuleAt(move.state.position + travel, skin),
                                                             -travel, {.onlyBody = body}))
                             giveWay(move, *hit, travel);
                     });
    squeezeOut(move);
}

void enterOrLeaveWater(Move& move) {
    MovementMode& mode = move.state.mode;
    if (isOnGround(mode) || mode == MovementMode::falling) {
        if (!move.surroundings.waters.empty() && immersion(move)) {
            if (mode == MovementMode::navWalking)
                pushOut(move);
            mode = MovementMode::swimming;
        }
    } else if (mode == MovementMode::swimming && !immersion(move)) {
        mode = MovementMode::falling;
    }
}

void obeyCommands(Move& move) {
    MovementMode& mode = move.state.mode;
    if (move.commands.asks(Command::toggleFly) && mode != MovementMode::climbing) {
        if (mode == MovementMode::navWalking)
            pushOut(move);
        mode = mode == MovementMode::flying ? MovementMode::falling : MovementMode::flying;
    }
    updateCrouch(move);
    climbIfAsked(move);
    updateJump(move);
    updateDodge(move);
}

/// The one place where a mode is chosen.
double runMode(Move& move, double time) {
    switch (move.state.mode) {
    case MovementMode::walking: return walk(move, time);
    case MovementMode::navWalking: return navWalk(move, time);
    case MovementMode::falling: return fall(move, time);
    case MovementMode::flying: return move.character.pawn == PawnKind::character ? fly(move, time) : glide(move, time);
    case MovementMode::swimming: return swim(move, time);
    case MovementMode::climbing: return climb(move, time);
    case MovementMode::none:
    case MovementMode::custom: break;
    }
    return 0;
}

void runSubsteps(Move& move) {
    const Character& character = move.character;
    double left = move.dt;
    for (int count = 1; count <= character.maxSimulationIterations && left > instant; ++count) {
        const bool isSplit = left > character.maxSimulationTimeStep + 1e-9 && count < character.maxSimulationIterations;
        const double time = isSplit ? std::min(character.maxSimulationTimeStep, left / 2) : left;
        left = left - time + runMode(move, time);
        enterOrLeaveWater(move);
    }
}

void turnBody(Move& move) {
    CharacterState& state = move.state;
    const Character& character = move.character;
    if (move.commands.holds(Command::startAim) || move.commands.facesView() || character.useControllerRotationYaw) {
        state.facing = move.commands.yaw;
        return;
    }
    Vec3 toward{};
    if (state.mode == MovementMode::climbing)
        toward = state.climb.across;
    else if (character.orientRotationToMovement)
        toward = move.levelInput();
    else if (character.useControllerDesiredRotation)
        toward = math::viewDirection(move.commands.yaw, 0);
    if (isZero(toward))
        return;
    const double most = character.turnRate() * move.dt;
    const double wanted = math::wrapAngle(math::atan2(toward.y, toward.x) - state.facing);
    state.facing = math::wrapAngle(state.facing + std::clamp(wanted, -most, most));
}

} // namespace

CharacterState placeCharacter(const Character& character, const Vec3& position, double facing,
                              const Surroundings& surroundings) {
    CharacterState state{.position = position, .facing = math::wrapAngle(facing), .mode = startingMode(character)};
    const Nearby nearby(surroundings, regionAround(state, character, 0));
    const TickCommands none;
    Move move(state, character, none, surroundings, nearby, 0);
    // Feet on a slope, or a little under a floor, come straight up and not out to the side.
    const Vec3 raised = position + move.inPlane({0, 0, character.maxStepHeight});
    if (isOnGround(state.mode) && !move.fitsAt(position) && move.fitsAt(raised))
        state.position = raised;
    recover(move);
    if (state.mode == MovementMode::falling)
        state.jump.count = 1;
    enterOrLeaveWater(move);
    return state;
}

void adopt(CharacterState& state, const Character& old, const Character& now) {
    if (startingMode(old) != startingMode(now) || old.pawn != now.pawn)
        state = {.position = state.position, .facing = state.facing, .mode = startingMode(now)};
    state.isDisturbed = true;
    state.isSqueezed = false;
}

StepEvents step(CharacterState& state, const Character& character, const TickCommands& commands, double dt,
                const Surroundings& surroundings) {
    if (surroundings.log)
        *surroundings.log = {};
    const Bounds region = regionAround(state, character, dt);
    bool isNear = false;
    forEachMoverNear(region, surroundings, dt, [&](int, const Vec3&) { isNear = true; });
    if (state.mode == MovementMode::none || state.mode == MovementMode::custom ||
        (!isNear && !turnsToTheView(state, character, commands) && isAtRest(state, commands, surroundings.scene)))
        return {};

    const Vec3 start = state.position;
    const Nearby nearby(surroundings, region);
    Move move(state, character, commands, surroundings, nearby, dt);
    state.velocity = move.inPlane(state.velocity);
    if (state.isDisturbed)
        recover(move);
    else
        followMovers(move, isNear);
    if (state.isSqueezed) {
        using enum Command;
        state.velocity = {};
        surroundings.refuse(commands, {jump, climb, dodge, toggleFly}, Refusal::Reason::squeezed);
    } else {
        if (character.pawn == PawnKind::character)
            obeyCommands(move);
        runSubsteps(move);
    }
    turnBody(move);
    forgetFloorOnceClear(state, surroundings);
    if (surroundings.log)
        surroundings.log->displacement = state.position - start;
    return move.events;
}

} // namespace stirrup
