#pragma once

#include "core/world/body_state.h"
#include "core/world/world.h"

namespace stirrup {

/// Reading, `world` must have its level's objects already.
void visitState(StateVisitor& visitor, Player& player, const World& world, const Definitions& definitions);

} // namespace stirrup
