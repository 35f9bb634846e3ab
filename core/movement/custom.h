// What gameplay moves a character with, in the custom mode.
#pragma once

#include "core/movement/step.h"

namespace stirrup {

/// Sweeps a character toward `target`: up first and down last, along walls, and over whatever is within `lift`.
/// It never ends inside anything, and so may not arrive.
void carry(CharacterState& state, const Character& character, const Vec3& target, double lift, double dt,
           const Surroundings& surroundings);

/// The height at which the feet would come to rest, if let down from `over` by at most `reach`.
std::optional<double> standingHeight(const Character& character, const Vec3& over, double reach,
                                     const Surroundings& surroundings);

/// Whether a surface with this normal can be stood on.
bool isWalkable(const Vec3& normal, const Character& character);

} // namespace stirrup
