// Chooses a rider's everyday motions from what its body does, and moves its montages on.
#pragma once

#include "core/gameplay/actor.h"
#include "core/gameplay/horse.h"

namespace stirrup {

void animateOnFoot(Actor& actor, const Turn& turn);
void animateSeated(Actor& actor, const Horse& horse, const Turn& turn);

} // namespace stirrup
