#pragma once

#include "core/input/input_definitions.h"

namespace stirrup {

/// The mistakes that only show across input assets. Each diagnostic's `file` is the asset's name.
Diagnostics checkAcrossAssets(const InputDefinitions& definitions);

} // namespace stirrup
