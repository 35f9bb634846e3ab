#pragma once

#include "core/world/body_state.h"
#include "core/world/world.h"

namespace stirrup {

// The slots in the record of a crate, and in those of its boxes.
namespace crateSlot {
enum { position, state = position + 3, health, taken, boxes, asset, yaw, called, firstFree };
}
namespace boxSlot {
enum { position, velocity = position + 3, phase = velocity + 3, slot, mover, firstFree };
}

/// Without its name and its boxes.
void visitState(StateVisitor& visitor, Drop& drop, const Definitions& definitions);
void visitState(StateVisitor& visitor, SupplyBox& box, const Definitions& definitions);

void describeDrops(StateVisitor& visitor, World& world, const Definitions& definitions);

} // namespace stirrup
