#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double anyHeight = std::numeric_limits<double>::infinity();

/// All that a step is likely to touch.
Bounds regionAround(const CharacterState& state, const Character& character, double dt) {
    const double travel = length(state.velocity) * dt + std::min(character.maxAcceleration * dt * dt, 100.0) + 1;
    const double across = character.capsuleRadius + travel;
    const double beyondEnds = character.maxStepHeight + largestFloorGap + travel;
    return Bounds::around(state.position + Vec3(0, 0, character.capsuleHalfHeight),
                          {across, across, character.capsuleHalfHeight + beyondEnds});
}

bool isAtRest(const CharacterState& state, const TickCommands& commands) {
    return state.mode == MovementMode::walking && !state.isDisturbed && isZero(state.velocity) &&
           isZero(commands.move) && commands.requests == 0;
}

void recover(Move& move) {
    pushOut(move);
    CharacterState& state = move.state;
    if (state.mode == MovementMode::walking &&
        !settleOnFloor(move, move.character.maxStepHeight + largestFloorGap, anyHeight))
        state.mode = MovementMode::falling;
    state.isDisturbed = false;
}

void jumpIfAsked(Move& move) {
    CharacterState& state = move.state;
    if (!move.commands.asks(Command::jump) || (state.mode != MovementMode::walking && !state.isWedged))
        return;
    state.velocity.z = std::max(state.velocity.z, move.character.jumpZVelocity);
    state.mode = MovementMode::falling;
    move.events.jumped = true;
}

/// The one place where a mode is chosen.
double runMode(Move& move, double time) {
    switch (move.state.mode) {
    case MovementMode::walking: return walk(move, time);
    case MovementMode::falling: return fall(move, time);
    }
    return 0;
}

void runSubsteps(Move& move, double dt) {
    const Character& character = move.character;
    double left = dt;
    for (int count = 1; count <= character.maxSimulationIterations && left > 1e-6; ++count) {
        const bool isSplit = left > character.maxSimulationTimeStep + 1e-9 && count < character.maxSimulationIterations;
        const double time = isSplit ? std::min(character.maxSimulationTimeStep, left / 2) : left;
        left = left - time + runMode(move, time);
    }
}

void turnBody(Move& move, double dt) {
    const Vec3& input = move.commands.move;
    if (input.x == 0 && input.y == 0)
        return;
    const double most = move.character.rotationRate * dt;
    const double wanted = math::wrapAngle(math::atan2(input.y, input.x) - move.state.facing);
    move.state.facing = math::wrapAngle(move.state.facing + std::clamp(wanted, -most, most));
}

} // namespace

CharacterState placeCharacter(const Character& character, const Vec3& position, double facing,
                              const Surroundings& surroundings) {
    CharacterState state{.position = position, .facing = math::wrapAngle(facing), .mode = MovementMode::walking};
    const Nearby nearby(surroundings.scene, regionAround(state, character, 0));
    const TickCommands none;
    Move move(state, character, none, nearby);
    // Feet on a slope, or a little under a floor, come straight up and not out to the side.
    if (const Vec3 raised = position + Vec3(0, 0, character.maxStepHeight);
        !move.fitsAt(position) && move.fitsAt(raised))
        state.position = raised;
    recover(move);
    return state;
}

StepEvents step(CharacterState& state, const Character& character, const TickCommands& commands, double dt,
                const Surroundings& surroundings) {
    if (isAtRest(state, commands))
        return {};
    const Nearby nearby(surroundings.scene, regionAround(state, character, dt));
    Move move(state, character, commands, nearby);
    if (state.isDisturbed)
        recover(move);
    jumpIfAsked(move);
    runSubsteps(move, dt);
    turnBody(move, dt);
    return move.events;
}

} // namespace stirrup
