#include "core/movement/surfaces.h"

namespace stirrup {
namespace {

Vec3 levelVelocityAfter(const Move& move, double time) {
    const Character& character = move.character;
    const Vec3 velocity = horizontal(move.state.velocity);
    const bool isBoosted =
        character.airControlBoostMultiplier > 0 && length(velocity) < character.airControlBoostVelocityThreshold;
    const double boost = isBoosted ? character.airControlBoostMultiplier : 1;
    Drive drive = driveFor(character, move.levelInput(), move.topWalkSpeed());
    drive.acceleration *= std::min(character.airControl * boost, 1.0);
    drive.friction = character.fallingLateralFriction;
    drive.brakingDeceleration = character.brakingDecelerationFalling;
    return move.accelerate(velocity, drive, time);
}

/// A vertical speed after some time, and its mean over that time.
struct VerticalMotion {
    double after;
    double mean;
};

/// It is exact, also across the top of a jump, so a fall's way does not depend on the tick rate.
VerticalMotion underGravity(const Move& move, double speed, double time) {
    const Character& character = move.character;
    const bool isLetGo = move.state.jump.isRising && !move.commands.holds(Command::jump);
    const double rising = move.gravity() * (isLetGo ? character.releaseGravityMultiplier : 1);
    const double falling = move.gravity() * character.fallGravityMultiplier;
    if (rising == falling || speed <= 0 || speed >= rising * time) {
        const double after = std::max(speed - (speed > 0 ? rising : falling) * time, -character.terminalVelocity);
        return {after, (speed + after) / 2};
    }
    const double toTop = speed / rising;
    const double after = std::max(-falling * (time - toTop), -character.terminalVelocity);
    return {after, (speed * toTop + after * (time - toTop)) / (2 * time)};
}

bool tryToLand(Move& move, const Hit& hit, const Vec3& motion) {
    // Brushing a ledge on the way up does not end a jump.
    if (hit.normal.z <= 0 || (motion.z > 0 && !move.isWalkable(hit.normal)))
        return false;
    return settleOnFloor(move, largestFloorGap, anyHeight);
}

} // namespace

double fall(Move& move, double time) {
    CharacterState& state = move.state;
    const auto imposed = takeImposedVelocity(move, time);
    const Vec3 before = imposed ? Vec3(imposed->x, imposed->y, state.velocity.z) : state.velocity;
    Vec3 after = imposed ? *imposed : state.isWedged ? groundVelocity(move, time) : levelVelocityAfter(move, time);

    const double held = std::min(state.jump.holdLeft, time);
    const double weightless = move.character.applyGravityWhileJumping ? 0 : held;
    state.jump.holdLeft -= held;
    const VerticalMotion vertical = underGravity(move, before.z, time - weightless);
    state.jump.isRising = state.jump.isRising && vertical.after > 0;
    after.z = vertical.after;
    after = move.inPlane(after);
    Vec3 mean = (before + after) / 2.0;
    mean.z += vertical.mean - (before.z + vertical.after) / 2;
    mean.z += (before.z - mean.z) * weightless / time;
    mean -= move.carriedVelocity;
    Vec3 steering = horizontal(after - before);
    const double startHeight = state.position.z;
    Surfaces surfaces(Surfaces::Climbing::forbidden);
    double left = time;
    for (int i = 0; i < Surfaces::most; ++i) {
        const Vec3 motion = surfaces.allow(mean);
        const auto hit = move.advance(motion * left);
        if (!hit)
            break;
        left *= 1 - hit->time;
        if (tryToLand(move, *hit, motion)) {
            move.events.landed = true;
            state.velocity = surfaces.allow(after);
            move.land();
            move.events.landingSpeed =
                std::max(0.0, move.floorShift().z / move.dt - glm::mix(after.z, before.z, left / time));
            return left;
        }
        // Air control into a slope would hold the character up against gravity.
        const Vec3 outward = unit(horizontal(hit->normal));
        if (const double inward = dot(steering, outward); inward < 0 && hit->normal.z > 0) {
            steering -= outward * inward;
            after -= outward * inward;
            mean -= outward * (inward / 2);
        }
        if (hit->normal.z < -0.5) // A ceiling.
            state.jump.holdLeft = 0;
        surfaces.add(hit->normal);
    }
    state.velocity = surfaces.allow(after);
    state.isWedged = surfaces.areSeveral() && mean.z < 0 && startHeight - state.position.z < -mean.z * time / 100;
    return 0;
}

} // namespace stirrup
