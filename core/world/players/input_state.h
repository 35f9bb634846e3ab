#pragma once

#include "core/input/input_instance.h"
#include "core/world/state_visitor.h"

namespace stirrup {

/// What is idle is left out, so an asset that is not in use changes nothing. Reading, `input` must be fresh.
void visitState(StateVisitor& visitor, InputInstance& input, const InputDefinitions& definitions);

} // namespace stirrup
