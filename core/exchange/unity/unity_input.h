#pragma once

#include "core/exchange/imported_input.h"

namespace stirrup {

/// With nothing in it yet.
ImportedInput unityInput();

/// Adds the maps of an .inputactions file.
void addUnityActions(std::string_view bytes, const std::string& file, ImportedInput& input);

} // namespace stirrup
