#include "core/movement/surfaces.h"

#include <algorithm>

namespace stirrup {
namespace {

/// With less of it under water than this, a swimmer cannot push any higher.
constexpr double surfaceImmersion = 0.65;

} // namespace

std::optional<double> immersion(const Move& move) {
    const Capsule capsule = capsuleOf(move.state, move.character);
    std::optional<double> deepest;
    for (const OrientedBox& water : move.surroundings.waters)
        if (water.contains(capsule.center))
            deepest = std::clamp((water.top() - move.state.position.z) / (2 * (capsule.halfAxis + capsule.radius)),
                                 deepest.value_or(0), 1.0);
    return deepest;
}

double swim(Move& move, double time) {
    const Character& character = move.character;
    const double immersed = immersion(move).value_or(0.5);
    Vec3 input = move.freeInput();
    Vec3& velocity = move.state.velocity;
    if (immersed < surfaceImmersion && input.z > 0) { // Or it would pop out and fall back in, over and over.
        input.z = 0;
        velocity.z = std::min(velocity.z, 0.0);
    }

    Drive drive = driveFor(character, input, character.maxSwimSpeed);
    drive.friction = fluidFriction * immersed;
    drive.brakingDeceleration = character.brakingDecelerationSwimming;
    drive.isFluid = true;
    velocity = move.accelerate(velocity, drive, time);
    velocity.z = std::clamp(velocity.z - move.gravity() * (1 - character.buoyancy * immersed) * time,
                            -character.terminalVelocity, fastestSpeed);
    velocity = move.inPlane(velocity);
    slideFreely(move, time);
    return 0;
}

} // namespace stirrup
