#pragma once

#include "core/input/input_instance.h"
#include "core/state/json_state.h"

namespace stirrup {

/// Between two ticks. To read, `input` must be fresh from `makeInputInstance`.
void visitState(JsonState& state, InputInstance& input, const InputDefinitions& definitions);

} // namespace stirrup
