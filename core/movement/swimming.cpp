#include "core/movement/surfaces.h"

#include <algorithm>

namespace stirrup {
namespace {

/// With less of it under water than this, a swimmer cannot push any higher.
constexpr double surfaceImmersion = 0.65;

} // namespace

std::optional<double> immersion(const Move& move) {
    // As if standing: swimming ends a crouch, so a crouched centre would flip between the two modes.
    const Vec3& feet = move.state.position;
    const double halfHeight = move.character.capsuleHalfHeight;
    std::optional<double> surface;
    for (bool hasRisen = true; hasRisen;) { // Up through boxes that stand on one another.
        hasRisen = false;
        for (const OrientedBox& water : move.surroundings.waters) {
            const double height = surface ? *surface + 1e-3 : feet.z + halfHeight;
            if (water.contains({feet.x, feet.y, height})) {
                surface = water.top();
                hasRisen = true;
            }
        }
    }
    return surface ? std::optional(std::min((*surface - feet.z) / (2 * halfHeight), 1.0)) : std::nullopt;
}

double swim(Move& move, double time) {
    const Character& character = move.character;
    const double immersed = immersion(move).value_or(0.5);
    Drive drive = driveFor(character, move.freeInput(), character.maxSwimSpeed);
    drive.friction = fluidFriction * immersed;
    drive.brakingDeceleration = character.brakingDecelerationSwimming;
    drive.isFluid = true;

    Vec3& velocity = move.state.velocity;
    const double rising = velocity.z;
    velocity = move.accelerate(velocity, drive, time);
    if (isZero(velocity)) // Braking stops anything under 10 cm/s, which buoyancy could never get past in one step.
        velocity.z = std::copysign(std::max(0.0, std::abs(rising) - drive.brakingDeceleration * time), rising);
    velocity.z = std::clamp(velocity.z - move.gravity() * (1 - character.buoyancy * immersed) * time,
                            -character.terminalVelocity, fastestSpeed);
    if (drive.input.z > 0) // Or it would pop out and fall back in, over and over.
        velocity.z =
            std::min(velocity.z, std::max(0.0, immersed - surfaceImmersion) * 2 * character.capsuleHalfHeight / time);
    velocity = move.inPlane(velocity);
    slideFreely(move, time);
    return 0;
}

} // namespace stirrup
