#pragma once

#include "core/gameplay/actor.h"

namespace stirrup {

/// One tick off the horse: movement, a montage's root motion, and the landing table.
void stepOnFoot(Actor& actor, const Turn& turn);

/// All that a table is told of someone on foot.
Conditions senseOnFoot(const Actor& actor, const Senses& senses);

/// What the landing table would answer if the character landed now.
Decision foreseeLanding(const Actor& actor, const Senses& senses);

} // namespace stirrup
