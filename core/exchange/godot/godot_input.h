#pragma once

#include "core/exchange/imported_input.h"

namespace stirrup {

/// The input map of a project.godot.
ImportedInput importGodotInput(std::string_view bytes, const std::string& file);

} // namespace stirrup
