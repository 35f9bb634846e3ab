#pragma once

#include "app/devices/gamepads.h"
#include "editors/services.h"

namespace stirrup {

/// The application's input devices: one queue of key changes for the game, and press-to-bind for the editors.
class Devices : public KeySource {
    Q_OBJECT
public:
    KeyQueue& queue() { return queue_; }
    const Gamepads& gamepads() const { return gamepads_; }

    void rumble(double low, double high, double seconds) { gamepads_.rumble(low, high, seconds); }

    /// The changes made up to `time`, less any that press-to-bind takes.
    std::vector<KeyChange> takeUntil(Clock::time_point time);
    /// What each key's value is after those.
    const std::array<double, keyCount>& held() const { return held_; }

    std::optional<Key> keyOf(const QEvent& event) const override;
    void setListening(bool isListening) override { isListening_ = isListening; }

private:
    KeyQueue queue_;
    Gamepads gamepads_{queue_};
    std::array<double, keyCount> held_{};
    bool isListening_ = false;
};

} // namespace stirrup
