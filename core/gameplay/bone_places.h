#pragma once

#include "core/gameplay/actor.h"

namespace stirrup {

/// The point on the ground that an actor's figure stands on.
Vec3 figureOriginOf(const Actor& actor, const Character& character);

/// A point that a bone carries, `offset` from it while it rests. It goes by the built-in figure with its legs still,
/// under the sections that play, so that a rider changes no result.
Vec3 placeOnBone(Bone bone, const Vec3& offset, const Actor& actor, const Character& character, const Rules& rules);

} // namespace stirrup
