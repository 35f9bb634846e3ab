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
    for (KeyChange change : gyroRates_.merge(queue_.takeUntil(time))) {
        double& own = held_[change.pad][indexOf(change.key)];
        const auto press = change.pad >= 0 ? pressIn(change, own) : std::nullopt;
        // Both signals come later, since what they cause must not land in the middle of a tick.
        if (press && isListening_) {
            QMetaObject::invokeMethod(
                this, [this, key = *press] { emit padPressed(key); }, Qt::QueuedConnection);
        } else if (press == change.key && std::exchange(isAwaitingPad_, false)) {
            secondPad_ = change.pad;
            QMetaObject::invokeMethod(
                this, [this] { emit secondPadChanged(true); }, Qt::QueuedConnection);
        } else {
            change.player = playerOf(change.pad);
            if (deviceOf(change.key) != Device::mouse || kindOf(change.key) == KeyKind::button) {
                own = change.value;
                change.value = held(change.player, change.key);
            }
            changes.push_back(change);
        }
    }
    return changes;
}

double Devices::held(int player, Key key) const {
    double furthest = 0;
    for (const auto& [pad, values] : held_)
        if (playerOf(pad) == player && std::abs(values[indexOf(key)]) > std::abs(furthest))
            furthest = values[indexOf(key)];
    return furthest;
}

void Devices::rumble(int player, double low, double high, double seconds) {
    for (const auto& [pad, name] : gamepads_.names())
        if (playerOf(pad) == player)
            gamepads_.rumble(pad, low, high, seconds);
}

void Devices::releaseSecondPad() {
    if (std::exchange(secondPad_, std::nullopt))
        emit secondPadChanged(false);
}

QString Devices::devicesOf(int player) const {
    QStringList names;
    if (player == 0)
        names << tr("Keyboard and mouse");
    for (const auto& [pad, name] : gamepads_.names())
        if (playerOf(pad) == player)
            names << name;
    return names.empty() ? tr("Its pad is unplugged. Plug it in to play on") : names.join(", ");
}

std::optional<Key> Devices::keyOf(const QEvent& event) const {
    return keyOfEvent(event);
}

} // namespace stirrup
