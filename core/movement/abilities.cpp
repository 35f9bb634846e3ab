// Crouch, jump and dodge: what a command starts within a mode.
#include "core/movement/impulses.h"
#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {
namespace {

bool isOnFoot(MovementMode mode) {
    return isOnGround(mode) || mode == MovementMode::falling;
}

/// How many of its jumps are gone. Leaving the ground without one costs the first, once coyote time is over.
int jumpsUsed(const CharacterState& state, const Character& character) {
    if (isOnGround(state.mode) || state.isWedged)
        return 0;
    const double coyoteTime = character.coyoteTime;
    return std::max(state.jump.count, coyoteTime > 0 && state.jump.timeInAir <= coyoteTime + instant ? 0 : 1);
}

} // namespace

bool canJump(const CharacterState& state, const Character& character) {
    return isOnFoot(state.mode) && !state.isCrouched && jumpsUsed(state, character) < character.jumpMaxCount;
}

void updateCrouch(Move& move) {
    CharacterState& state = move.state;
    // A climb was planned for the capsule that it began with.
    if (state.mode == MovementMode::climbing ||
        state.isCrouched == (move.commands.holds(Command::crouch) && isOnFoot(state.mode)))
        return;
    state.isCrouched = !state.isCrouched;
    if (!state.isCrouched && state.mode != MovementMode::navWalking && !move.fitsAt(state.position))
        state.isCrouched = true;
}

void updateJump(Move& move) {
    CharacterState& state = move.state;
    JumpState& jump = state.jump;
    if (!isOnFoot(state.mode)) {
        jump = {.count = 1};
        return move.refuse(Command::jump, Refusal::Reason::wrongMode);
    }
    if (state.mode == MovementMode::falling)
        jump.timeInAir += move.dt;
    if (!move.commands.holds(Command::jump))
        jump.holdLeft = 0;
    if (jump.holdLeft > instant && state.mode == MovementMode::falling && move.character.applyGravityWhileJumping)
        state.velocity.z = std::max(state.velocity.z, move.character.jumpZVelocity + jump.floorSpeed);

    // A jump bound to Triggered is asked for on every tick of its own hold.
    const bool isAsked = move.commands.asks(Command::jump) && jump.holdLeft <= instant;
    const bool isRemembered = jump.bufferLeft >= move.dt - instant;
    jump.bufferLeft = isAsked ? move.character.jumpBufferTime : isRemembered ? jump.bufferLeft - move.dt : 0;
    const int used = jumpsUsed(state, move.character);
    if (!isAsked && !isRemembered)
        return;
    if (state.isCrouched)
        return move.refuse(Command::jump, Refusal::Reason::crouched);
    if (used >= move.character.jumpMaxCount)
        return move.refuse(Command::jump, Refusal::Reason::noJumpsLeft, jump.timeInAir);

    jump = {used + 1, jump.timeInAir, move.commands.holds(Command::jump) ? move.character.jumpMaxHoldTime : 0};
    state.velocity.z = std::max(state.velocity.z, move.character.jumpZVelocity);
    jump.isRising = true;
    state.isWedged = false;
    move.leaveGround();
    move.events.jumped = true;
}

void updateDodge(Move& move) {
    DodgeState& dodge = move.state.dodge;
    if (!isOnFoot(move.state.mode)) {
        dodge.timeLeft = 0;
        move.refuse(Command::dodge, Refusal::Reason::wrongMode);
    } else if (dodge.cooldownLeft > instant) {
        move.refuse(Command::dodge, Refusal::Reason::coolingDown, dodge.cooldownLeft);
    } else if (move.commands.asks(Command::dodge)) {
        const DodgeSettings& settings = move.character.dodge;
        const Vec3 input = move.levelInput();
        const Vec3 direction = isZero(input) ? move.inPlane(-math::viewDirection(move.state.facing, 0)) : input;
        dodge = {unit(horizontal(direction)), settings.time, settings.time + settings.cooldown};
        move.events.dodged = true;
    }
    dodge.cooldownLeft = std::max(0.0, dodge.cooldownLeft - move.dt);
}

std::optional<Vec3> takeImposedVelocity(Move& move, double time) {
    if (move.state.drivenVelocity)
        return move.inPlane(*move.state.drivenVelocity);
    DodgeState& dodge = move.state.dodge;
    if (isZero(dodge.direction))
        return std::nullopt;
    if (dodge.timeLeft <= instant) {
        // It leaves the dodge no faster than it is being pushed, so that the distance is the one asked for.
        const Vec3 level = capLength(horizontal(move.state.velocity), move.topWalkSpeed() * length(move.levelInput()));
        move.state.velocity = {level.x, level.y, move.state.velocity.z};
        dodge = {.cooldownLeft = dodge.cooldownLeft};
        return std::nullopt;
    }
    const double used = std::min(time, dodge.timeLeft);
    dodge.timeLeft -= used;
    return dodge.direction * (move.character.dodge.distance / move.character.dodge.time * used / time);
}

} // namespace stirrup
