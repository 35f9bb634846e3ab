#include "core/input/keys.h"

#include "core/assets/shape.h"

namespace stirrup {
namespace {

#define STIRRUP_CHOICE(name, label) {#name, label},
constexpr auto keyChoices = std::to_array<Choice>({STIRRUP_KEYS(STIRRUP_CHOICE)});
#undef STIRRUP_CHOICE
static_assert(keyChoices.size() == keyCount);

} // namespace

std::span<const Choice> choicesOf(Key) {
    return keyChoices;
}
std::string_view nameOf(Key key) {
    return keyChoices[indexOf(key)].name;
}
std::string_view labelOf(Key key) {
    return keyChoices[indexOf(key)].help;
}

Device deviceOf(Key key) {
    if (key >= Key::Gamepad_FaceButton_Bottom)
        return Device::gamepad;
    return key >= Key::LeftMouseButton ? Device::mouse : key >= Key::A ? Device::keyboard : Device::none;
}

KeyKind kindOf(Key key) {
    switch (key) {
    case Key::Mouse2D:
    case Key::Gamepad_Left2D:
    case Key::Gamepad_Gyro2D:
    case Key::Gamepad_Right2D: return KeyKind::axis2d;
    case Key::MouseX:
    case Key::MouseY:
    case Key::MouseWheelAxis:
    case Key::Gamepad_LeftX:
    case Key::Gamepad_LeftY:
    case Key::Gamepad_RightX:
    case Key::Gamepad_RightY:
    case Key::Gamepad_GyroX:
    case Key::Gamepad_GyroY:
    case Key::Gamepad_GyroRoll:
    case Key::Gamepad_LeftTriggerAxis:
    case Key::Gamepad_RightTriggerAxis: return KeyKind::axis1d;
    default: return KeyKind::button;
    }
}

std::optional<Key> findKey(std::string_view name) {
    static const Shape keys = choiceShape(keyChoices, true);
    const int index = keys.findChoice(name);
    return index >= 0 ? std::optional(static_cast<Key>(index)) : std::nullopt;
}

} // namespace stirrup
