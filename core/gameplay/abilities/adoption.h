#pragma once

#include "core/gameplay/abilities/ability_state.h"

namespace stirrup {

/// Carries abilities over to edited rules, by name, after the animator. One that is gone is cut short.
void adoptAbilities(Performer& actor, const Rules& old, const Rules& now);

/// For a new life: what was running is cut short, and the attributes are at their starts.
void startAfresh(AbilityState& state, const Rules& rules);

/// Drops whatever refers to nothing, from state that a take or a packet has given.
void makeSound(AbilityState& state, const Rules& rules);

} // namespace stirrup
