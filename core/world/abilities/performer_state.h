#pragma once

#include "core/gameplay/abilities/ability_state.h"
#include "core/world/body_state.h"

namespace stirrup {

/// In a project with no book it is only an actor. Snapshots carry none of its abilities: a correction has a player's
/// own.
void visitState(StateVisitor& visitor, Performer& performer, const Definitions& definitions);

} // namespace stirrup
