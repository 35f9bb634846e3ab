// What gameplay does to a character between two of its steps.
#pragma once

#include "core/movement/step.h"

namespace stirrup {

/// Sets its vertical speed. Upward it leaves the ground, with the floor's own velocity added.
void launchUpward(CharacterState& state, double speed, const Surroundings& surroundings, double dt);

/// Replaces its level velocity, and its vertical one too if this has any. A rider or a climber is not moved.
void knockBack(CharacterState& state, const Vec3& velocity, const Surroundings& surroundings, double dt);

/// Whether a jump that was asked for now would happen.
bool canJump(const CharacterState& state, const Character& character);

/// For a tick without a step: a moving floor still takes it along.
void followFloor(CharacterState& state, const Surroundings& surroundings, double dt);

} // namespace stirrup
