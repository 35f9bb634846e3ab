#pragma once

#include "core/input/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

/// What an action is probably for.
enum class ActionRole {
    none,
    // With a value.
    move,
    forward,
    backward,
    right,
    left,
    ascend,
    look,
    turn,
    tilt,
    // Buttons.
    jump,
    sprint,
    crouch,
    toggleCrouch,
    aim,
    fire,
    reload,
    interact,
    dodge,
    climb,
    toggleView,
};

constexpr bool isMovingRole(ActionRole role) {
    return role >= ActionRole::move && role <= ActionRole::left;
}
constexpr bool isLookingRole(ActionRole role) {
    return role >= ActionRole::look && role <= ActionRole::tilt;
}

enum class Digits { dropped, kept };

/// In lower case, without signs.
std::vector<std::string> wordsOfName(std::string_view name, Digits digits = Digits::dropped);

/// By the last words of its name that say what it does: IA_Weapon_Fire_Auto fires, and IA_Scroll does not roll.
ActionRole roleByName(std::string_view name, ValueType valueType);

/// Whether an action's or a context's name says that it is for a menu, a vehicle or a tool, and not for a character.
bool isNamedForOtherUse(std::string_view name);

/// Whether a context's name says that it is the usual one.
bool isNamedAsUsual(std::string_view name);

} // namespace stirrup
