#include "core/input/key_state.h"

#include "core/input/value.h"

namespace stirrup {
namespace {

/// Unreal's default mouse sensitivity. The wheel counts notches, and is not scaled.
constexpr double mouseScale = 0.07;
constexpr double stickButtonThreshold = 0.5;

KeyState::Keys keysOfKind(KeyKind kind) {
    KeyState::Keys keys;
    for (int i = indexOf(Key::AnyKey); i < keyCount; ++i)
        keys[i] = kindOf(static_cast<Key>(i)) == kind;
    return keys;
}

} // namespace

void KeyState::set(Key key, const Vec3& value) {
    const int index = indexOf(key);
    if (key == Key::None)
        return;
    if (kindOf(key) == KeyKind::axis2d) {
        set(keyAfter(key, 1), {value.x, 0, 0});
        set(keyAfter(key, 2), {value.y, 0, 0});
    } else if (kindOf(key) == KeyKind::axis1d) {
        given[index] = value.x + (deviceOf(key) == Device::mouse ? given[index] : 0);
    } else {
        const bool isPressed = isNonZero(value);
        if (isPressed && given[index] == 0)
            pressedSinceTick.set(index);
        given[index] = isPressed ? 1 : 0;
    }
}

void KeyState::advance() {
    static const Keys buttons = keysOfKind(KeyKind::button);
    const auto at = [&](Key key) -> double& { return values[indexOf(key)]; };
    const auto pressIf = [&](Key key, bool isPressed) { at(key) = isPressed ? 1 : at(key); };

    values = given;
    if (pressedSinceTick.any())
        for (int i = 0; i < keyCount; ++i)
            pressIf(static_cast<Key>(i), pressedSinceTick[i]);
    pressedSinceTick.reset();

    for (const Key axis : {Key::MouseX, Key::MouseY, Key::MouseWheelAxis}) {
        at(axis) *= axis == Key::MouseWheelAxis ? 1 : mouseScale;
        given[indexOf(axis)] = 0;
    }
    pressIf(Key::MouseScrollUp, at(Key::MouseWheelAxis) > 0);
    pressIf(Key::MouseScrollDown, at(Key::MouseWheelAxis) < 0);

    for (const Key stick : {Key::Gamepad_Left2D, Key::Gamepad_Right2D}) {
        const Vec3 value = valueOf(stick);
        const double up = stick == Key::Gamepad_Left2D ? value.y : -value.y; // As in Unreal.
        const std::array toward{up, -up, -value.x, value.x};
        for (int i = 0; i < 4; ++i)
            pressIf(keyAfter(stick, 3 + i), !reaches(stickButtonThreshold, toward[i]));
    }

    wasDown = isDown;
    isDown.reset();
    for (int i = 0; i < keyCount; ++i)
        if (values[i] != 0)
            isDown[i] = isNonZero({values[i], 0, 0});
    for (const Key key : {Key::Mouse2D, Key::Gamepad_Left2D, Key::Gamepad_Right2D, Key::Gamepad_Gyro2D})
        isDown[indexOf(key)] = isNonZero(valueOf(key));
    isDown[indexOf(Key::AnyKey)] = (isDown & buttons).any();
    pressIf(Key::AnyKey, isDown[indexOf(Key::AnyKey)]);
}

Vec3 KeyState::valueOf(Key key) const {
    const int index = indexOf(key);
    return kindOf(key) == KeyKind::axis2d ? Vec3(values[index + 1], values[index + 2], 0) : Vec3(values[index], 0, 0);
}

} // namespace stirrup
