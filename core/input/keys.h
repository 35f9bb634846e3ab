#pragma once

#include "core/assets/fields.h"
#include "core/input/key_list.h"

#include <cstdint>
#include <optional>
#include <span>

namespace stirrup {

/// Keyboard keys are physical positions, named as on a US layout.
enum class Key : std::uint8_t {
#define STIRRUP_ENUMERATOR(name, label) name,
    STIRRUP_KEYS(STIRRUP_ENUMERATOR)
#undef STIRRUP_ENUMERATOR
};

inline constexpr int keyCount = static_cast<int>(Key::Gamepad_GyroRoll) + 1;

enum class Device { none, keyboard, mouse, gamepad };
enum class KeyKind { button, axis1d, axis2d };

/// Each key's name, with its label as the help.
std::span<const Choice> choicesOf(Key);
constexpr bool isKeyEnum(Key) {
    return true;
}

constexpr int indexOf(Key key) {
    return static_cast<int>(key);
}
constexpr Key keyAfter(Key key, int places) {
    return static_cast<Key>(indexOf(key) + places);
}

/// Its value is a rate of turning, in degrees a second.
constexpr bool isGyro(Key key) {
    return key >= Key::Gamepad_Gyro2D;
}

std::string_view nameOf(Key key);
std::string_view labelOf(Key key);
Device deviceOf(Key key);
KeyKind kindOf(Key key);

/// By its name in any letter case.
std::optional<Key> findKey(std::string_view name);

} // namespace stirrup
