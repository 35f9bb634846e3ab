// In all of these, the place must not hold the horse or its rider as obstacles.
#pragma once

#include "core/gameplay/survey.h"

namespace stirrup {

/// How far an actor is from a horse that it could mount now. Nothing if it could not.
std::optional<double> reachTo(const Actor& actor, const Horse& horse, const Senses& senses);

/// Puts a player's actor in the saddle of the horse at `index`.
void seat(Actor& actor, int player, Horse& horse, int index, const Character& character, const Rules& rules);

/// That, with a swing up from where it stands.
void mount(Actor& actor, Horse& horse, int index, const Turn& turn);

/// Frees both of each other at once, as when one of them dies or is deleted. `horse` may be null.
void unseat(Actor& actor, Horse* horse);

/// One tick of a seated or descending rider, and of their horse.
void stepRider(Actor& actor, Horse& horse, const Turn& turn);

/// Where the figure and the camera are against the capsule, during the swing up.
Vec3 mountingOffset(const Riding& riding);

} // namespace stirrup
