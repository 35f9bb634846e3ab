#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// An add-on for Godot 4, and the input map of a project.godot.
extern const Format godotFormat;

} // namespace stirrup
