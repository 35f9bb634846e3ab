#pragma once

#include "core/movement/character.h"

namespace stirrup {

/// Of air in flight, and of water.
inline constexpr double fluidFriction = 0.15;

/// What a mode puts into the velocity rules.
struct Drive {
    Vec3 input{};
    Vec3 acceleration{};
    double speedLimit = 0;
    double friction = 0;
    double brakingDeceleration = 0;
    bool isFluid = false; ///< Friction also drags while there is input.
};

/// The drive for an input of length 1 or less. The mode adds its friction and braking.
Drive driveFor(const Character& character, const Vec3& input, double topSpeed);

/// The velocity after a step of `time`: braking or steering, then acceleration. See docs/movement.md.
Vec3 nextVelocity(const Character& character, Vec3 velocity, const Drive& drive, double time);

} // namespace stirrup
