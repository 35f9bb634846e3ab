#include "app/devices/devices.h"

#include "app/devices/keyboard_mouse.h"

namespace stirrup {
namespace {

/// The button, or the stick's direction, that a change of a pad's key amounts to pressing.
std::optional<Key> pressIn(const KeyChange& change, double before) {
    constexpr double firmPush = 0.6;
    if (kindOf(change.key) == KeyKind::button)
        return change.value != 0 ? std::optional(change.key) : std::nullopt;
    if (std::abs(change.value) < firmPush || std::abs(before) >= firmPush)
        return std::nullopt;
    const bool isPositive = change.value > 0;
    switch (change.key) {
    case Key::Gamepad_LeftX: return isPositive ? Key::Gamepad_LeftStick_Right : Key::Gamepad_LeftStick_Left;
    case Key::Gamepad_LeftY: return isPositive ? Key::Gamepad_LeftStick_Up : Key::Gamepad_LeftStick_Down;
    case Key::Gamepad_RightX: return isPositive ? Key::Gamepad_RightStick_Right : Key::Gamepad_RightStick_Left;
    case Key::Gamepad_RightY: return isPositive ? Key::Gamepad_RightStick_Down : Key::Gamepad_RightStick_Up;
    default: return std::nullopt;
    }
}

} // namespace

std::vector<KeyChange> Devices::takeUntil(Clock::time_point time) {
    std::vector<KeyChange> changes;
    for (const KeyChange& change : queue_.takeUntil(time)) {
        double& held = held_[indexOf(change.key)];
        if (const auto press =
                isListening_ && deviceOf(change.key) == Device::gamepad ? pressIn(change, held) : std::nullopt) {
            // Later, since the edit that it causes must not land in the middle of a tick.
            QMetaObject::invokeMethod(
                this, [this, key = *press] { emit padPressed(key); }, Qt::QueuedConnection);
            continue;
        }
        if (deviceOf(change.key) != Device::mouse || kindOf(change.key) == KeyKind::button)
            held = change.value;
        changes.push_back(change);
    }
    return changes;
}

std::optional<Key> Devices::keyOf(const QEvent& event) const {
    return keyOfEvent(event);
}

} // namespace stirrup
