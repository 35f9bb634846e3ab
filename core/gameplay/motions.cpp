#include "core/gameplay/motions.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr double changeTime = 0.18;

/// `share` of the second, and the rest of the first.
struct MotionPair {
    Motion first;
    Motion second = first;
    double share = 0;
};

double shareOf(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

MotionPair chooseOnFoot(const CharacterState& body, double speed) {
    using enum Motion;
    switch (body.mode) {
    case MovementMode::swimming: return {tread, swim, shareOf(speed, 30, 150)};
    case MovementMode::climbing: return {climb};
    case MovementMode::flying: return {fall};
    case MovementMode::falling:
        if (!body.isCrouched && !body.isWedged)
            return {body.velocity.z > -150 && body.jump.count > 0 ? jump : fall};
        break;
    default: break;
    }
    return {body.isCrouched ? crouch : idle}; // Each stands for its whole blend space.
}

/// Its point in a blend space follows its velocity within about a tenth of a second.
void easePace(Animator& animator, const Vec3& velocity, double facing, double dt) {
    if (isZero(velocity) && isZero(animator.pace))
        return;
    const Vec3 wanted = math::Yaw(facing).turnBack(velocity);
    const double gap = distance(wanted, animator.pace);
    const double step = std::max(gap * 16, 600.0) * dt;
    animator.pace = gap <= step ? wanted : mix(animator.pace, wanted, step / gap);
}

/// The way covered by one cycle of a motion, or 0 if it has none.
double strideOf(Motion motion, const Animator& animator, const Turn& turn) {
    const CompiledRider& rider = turn.rules.riderAt(turn.character.rider.index);
    double stride = 0;
    if (const CompiledSpace* space = rider.spaceOf(motion)) {
        stride = strideOf(space->sharesAt(Vec2(animator.pace)));
    } else if (motion == Motion::tread) {
        // A clip that was made on the spot is taken to stride as the built-in one does.
        const auto swim = static_cast<size_t>(Motion::swim);
        stride = rider.clips[swim]->stride > 0 ? rider.clips[swim]->stride : plainRider()->clips[swim]->stride;
    }
    return stride * scaleOf(turn.character);
}

void advance(Actor& actor, const MotionPair& pair, bool mayAim, const Turn& turn) {
    Animator& animator = actor.animator;
    const double step = turn.dt / changeTime;
    animator.motions.approach(static_cast<size_t>(pair.first), static_cast<size_t>(pair.second), pair.share, step);
    animator.aim = std::clamp(
        animator.aim + (mayAim && actor.isAlive() && (turn.commands.holds(Command::startAim) || actor.isShooting())
                            ? 2 * step
                            : -step),
        0.0, 1.0);
    animator.clock += turn.dt;
    advanceMontages(animator, turn.rules.montages, turn.dt);
}

} // namespace

void animateOnFoot(Actor& actor, const Turn& turn) {
    const CharacterState& body = actor.character;
    Animator& animator = actor.animator;
    // Under a montage that holds it, it is ready to stand.
    const bool isHeld = actor.lockLeft > 0 && animator.playing.section >= 0;
    const double speed = isHeld ? 0 : length(horizontal(body.velocity));
    const MotionPair pair = !actor.isAlive()                    ? MotionPair{Motion::die}
                            : body.mode == MovementMode::custom ? MotionPair{isHeld ? Motion::ride : Motion::fall}
                                                                : chooseOnFoot(body, speed);
    advance(actor, pair, body.mode != MovementMode::swimming && body.mode != MovementMode::climbing, turn);
    if (pair.first == Motion::die)
        animator.progress = std::min(
            actor.deadTime /
                std::max(turn.rules.riderAt(turn.character.rider.index).clips[static_cast<size_t>(Motion::die)]->length,
                         0.01),
            1.0);
    else if (pair.first == Motion::climb)
        animator.progress = body.climb.done;
    else if (pair.first == Motion::jump)
        animator.progress = 1 - shareOf(body.velocity.z, 0, std::max(turn.character.jumpZVelocity, 1.0));
    easePace(animator, isHeld ? Vec3{} : horizontal(body.velocity), body.facing, turn.dt);
    if (const double stride = speed > 0 ? strideOf(pair.first, animator, turn) : 0; stride > 0) {
        animator.cycle += speed * turn.dt / stride;
        animator.cycle -= std::floor(animator.cycle);
    }
}

void animateSeated(Actor& actor, const Horse& horse, const Turn& turn) {
    const double mounting = actor.riding.mountingLeft / Riding::mountTime;
    const auto& gaits = horse.gaits.weights;
    const double urgency = gaits[static_cast<size_t>(Gait::galloping)] + gaits[Horse::inTheAir];
    advance(actor,
            mounting > 0 ? MotionPair{Motion::mount}
                         : MotionPair{Motion::ride, Motion::rideFast, std::min(urgency, 1.0)},
            true, turn);
    actor.animator.progress = 1 - mounting;
    actor.animator.cycle = horse.cycle;
    actor.animator.pace = {};
}

} // namespace stirrup
