// What a table for one of the game's own uses starts from. All are parts of a table's tree.
#pragma once

#include "core/gameplay/conditions.h"

namespace stirrup {

/// The input that a condition feeds.
Json inputFor(Condition condition);

/// The inputs of a dismount table, and those of a landing table.
Json::Array dismountInputs();
Json::Array landingInputs();

/// The combinations of these inputs that sensing can never give. A surface's tag is taken to name no other ground
/// than stairs.
Json::Array impossibleBySensing(std::span<const TableInput> inputs, const Thresholds& thresholds);

} // namespace stirrup
