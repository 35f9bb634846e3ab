#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {
namespace {

/// How far in front of the capsule a wall may be, in cm.
constexpr double armReach = 60;
/// The heights tried are this far apart, so an opening barely taller than the capsule can be missed.
constexpr double heightStep = 5;
constexpr double shareSpentRising = 0.65;

/// Tries the climb for real, lowest opening first, and leaves the character wherever that ended.
std::optional<ClimbState> rehearse(Move& move) {
    CharacterState& state = move.state;
    const Vec3 start = state.position;
    const Vec3 input = move.levelInput();
    const Vec3 ahead = unit(isZero(input) ? move.inPlane(math::viewDirection(state.facing, 0)) : input);
    const auto wall = move.sweep(skin, ahead * armReach);
    if (!wall || move.isWalkable(wall->faceNormal) || wall->body == characterBody) {
        move.refuse(Command::climb, Refusal::Reason::noWall, armReach);
        return std::nullopt;
    }

    // Square on to the wall, until the capsule's axis is over the ledge.
    const Vec3 into = -unit(horizontal(wall->normal));
    const Vec3 across = ahead * (armReach * wall->time) + into * (move.character.capsuleRadius + heightStep);
    const double feet = isOnGround(state.mode) ? start.z - floorGap : start.z;
    const double highest = feet + move.character.maxClimbHeight + 1e-6;
    for (bool canRise = true; canRise && state.position.z < highest + floorGap - 1e-3;) {
        canRise = !move.advance({0, 0, std::min(heightStep, highest + floorGap - state.position.z)});
        const Vec3 top = state.position;
        if (!move.advance(across) && settleOnFloor(move, heightStep + move.character.capsuleRadius, highest) &&
            state.position.z > start.z + skin)
            return ClimbState{top.z - start.z, across};
        state.position = top;
    }
    move.refuse(Command::climb, Refusal::Reason::noLedge);
    return std::nullopt;
}

Vec3 offsetAt(const ClimbState& climb, double done) {
    return worldUp * (climb.rise * std::min(done / shareSpentRising, 1.0)) +
           climb.across * std::max((done - shareSpentRising) / (1 - shareSpentRising), 0.0);
}

} // namespace

void climbIfAsked(Move& move) {
    CharacterState& state = move.state;
    if (!move.commands.asks(Command::climb) || state.mode == MovementMode::climbing ||
        state.mode == MovementMode::flying)
        return move.refuse(Command::climb, Refusal::Reason::wrongMode);
    const CharacterState before = state;
    const auto plan = rehearse(move);
    const Floor ledge = state.floor;
    state = before;
    if (!plan)
        return;
    state.floor = ledge;
    state.mode = MovementMode::climbing;
    state.climb = *plan;
    state.dodge.timeLeft = 0;
    state.jump = {};
}

double climb(Move& move, double time) {
    CharacterState& state = move.state;
    const double timeLeft = (1 - state.climb.done) * move.character.climbTime;
    const bool isLast = timeLeft <= time + instant;
    const double done = isLast ? 1 : state.climb.done + time / move.character.climbTime;
    const Vec3 delta = offsetAt(state.climb, done) - offsetAt(state.climb, state.climb.done);

    // Swept, since something may have moved into the way; and in two parts, so as not to cut the corner.
    const Vec3 start = state.position;
    move.advance({0, 0, delta.z});
    move.advance(horizontal(delta));
    state.velocity = (state.position - start) / time;
    state.climb.done = done;
    if (!isLast)
        return 0;

    state.velocity = {};
    state.climb = {};
    if (settleOnFloor(move, heightStep + move.character.capsuleRadius, anyHeight))
        move.land();
    else
        state.mode = MovementMode::falling;
    return std::max(0.0, time - timeLeft);
}

} // namespace stirrup
