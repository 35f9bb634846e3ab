#pragma once

#include "core/assets/json.h"
#include "core/input/input_definitions.h"

namespace stirrup {

/// Bindings that make an action playable, guessed from `name`, which it has in the engine.
Json::Array guessBindings(std::string_view name, const InputDefinitions& input, int action);

} // namespace stirrup
