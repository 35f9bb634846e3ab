// The parts of a trace that abilities add.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Without what adding up ticks leaves in the last digits, so that a take can expect a round value.
double tidied(double value);

/// Its `montage`, `abilities`, `tags` and `attributes`, each only if it has any.
void addPerformance(Json& traced, const Performer& performer, const Rules& rules);
/// Takes away those of them that only its own machine and the server know.
void hideAbilities(Json& traced);

void addAbility(Json& traced, const Event& event, const World& world, const Rules& rules);

} // namespace stirrup
