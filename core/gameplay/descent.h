// From the saddle to standing still. The place must not hold the horse or its rider as obstacles.
#pragma once

#include "core/gameplay/survey.h"

namespace stirrup {

/// Plans the way to the chosen exit, for the section that has just been started.
void beginDescent(Actor& actor, const Horse& horse, const Survey& found, const Turn& turn);

/// One tick of a descending rider, and of their horse. The last leaves the horse loose, and does not step it.
void descend(Actor& actor, Horse& horse, const Turn& turn);

/// For one who has just got down: `rootVelocity` with what is left of the horse's speed, which this wears off.
std::optional<Vec3> skid(Actor& actor, const std::optional<Vec3>& rootVelocity, double dt);

} // namespace stirrup
