// Godot's own text format for settings, which project.godot is in.
#pragma once

#include "core/assets/diagnostic.h"

#include <optional>

namespace stirrup {

/// Of a value such as `Object(InputEventKey, "keycode": 32)`, whose other fields follow it.
inline constexpr std::string_view godotClassField = "$class";

struct GodotSetting {
    std::string section;
    std::string name;
    Json value; ///< A constructor such as `Vector2(0, 1)` is the list of its arguments.
    int line = 0;
};

struct GodotConfig {
    std::vector<GodotSetting> settings; ///< Those before the fault, if there is one.
    std::optional<Diagnostic> fault;    ///< Its `file` is left for the caller.
};

GodotConfig parseGodotConfig(std::string_view text);

} // namespace stirrup
