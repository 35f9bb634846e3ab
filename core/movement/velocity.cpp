#include "core/movement/velocity.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double longestBrakingSlice = 1.0 / 33;
constexpr double stoppingSpeed = 10;

bool isOver(const Vec3& velocity, double limit) {
    return lengthSquared(velocity) > 1.01 * limit * limit;
}

Vec3 brake(Vec3 velocity, double friction, double deceleration, double time) {
    if (isZero(velocity))
        return velocity;
    const Vec3 direction = unit(velocity);
    while (time > 0) {
        const double slice =
            time > longestBrakingSlice && friction > 0 ? std::min(longestBrakingSlice, time / 2) : time;
        time -= slice;
        velocity -= (velocity * friction + direction * deceleration) * slice;
        if (dot(velocity, direction) <= 0)
            return {};
    }
    // Friction alone never quite stops it.
    const double slowest = deceleration > 0 ? stoppingSpeed : 1e-4;
    return lengthSquared(velocity) <= slowest * slowest ? Vec3{} : velocity;
}

} // namespace

Drive driveFor(const Character& character, const Vec3& input, double topSpeed) {
    return {input, input * character.maxAcceleration, std::max(topSpeed * length(input), character.minAnalogWalkSpeed)};
}

Vec3 nextVelocity(const Character& character, Vec3 velocity, const Drive& drive, double time) {
    const bool hasInput = !isZero(drive.acceleration);
    const bool wasOver = isOver(velocity, drive.speedLimit);
    const double grip = std::min(drive.friction * time, 1.0);
    if (!hasInput || wasOver) {
        const Vec3 before = velocity;
        const double friction = character.useSeparateBrakingFriction ? character.brakingFriction : drive.friction;
        velocity = brake(velocity, friction * character.brakingFrictionFactor, drive.brakingDeceleration, time);
        if (wasOver && lengthSquared(velocity) < drive.speedLimit * drive.speedLimit &&
            dot(drive.acceleration, before) > 0)
            velocity = unit(before) * drive.speedLimit;
    } else {
        velocity -= (velocity - unit(drive.acceleration) * length(velocity)) * grip;
    }
    if (drive.isFluid)
        velocity *= 1 - grip;
    if (!hasInput)
        return velocity;
    return capLength(velocity + drive.acceleration * time,
                     isOver(velocity, drive.speedLimit) ? length(velocity) : drive.speedLimit);
}

} // namespace stirrup
