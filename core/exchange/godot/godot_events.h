#pragma once

#include "core/assets/json.h"
#include "core/input/keys.h"

namespace stirrup {

/// One of an action's events in Godot, as a key of ours.
struct GodotBinding {
    Key key = Key::None;
    double sign = 1;                    ///< Of an axis: the half that counts.
    std::vector<std::string_view> held; ///< "Shift", "Control", "Alt" and "Command".

    bool operator==(const GodotBinding&) const = default;
};

struct ReadEvent {
    std::vector<GodotBinding> bindings; ///< Shift is two.
    std::string problem;                ///< Why there are none, or how they differ.
    bool isByLabel = false;             ///< In Godot it follows the keyboard's layout.
};

ReadEvent readGodotEvent(const Json& event);

} // namespace stirrup
