#pragma once

#include "core/assets/json.h"

namespace stirrup {

/// A key of ours, with what makes it give a control's value.
struct UnityKey {
    std::string key;
    Json::Array modifiers;
};

struct UnityControl {
    std::vector<UnityKey> keys; ///< Empty if Stirrup has none for it.
    int axes = 0;               ///< 0 for a button.
    bool isOfButtons = false;   ///< A D-pad, whose keys add up.
    bool isUnbounded = false;   ///< It can pass 1.
};

/// `path` is such as "<Gamepad>/leftStick/up". With `asButton`, a trigger or a stick's direction is a button.
UnityControl controlAt(std::string_view path, bool asButton);

} // namespace stirrup
