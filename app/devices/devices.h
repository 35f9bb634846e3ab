#pragma once

#include "app/devices/gamepads.h"
#include "app/devices/gyro.h"
#include "app/devices/key_queue.h"
#include "app/devices/speaker.h"
#include "editors/services/services.h"

namespace stirrup {

/// The application's input devices: one queue of key changes for the game, and press-to-bind for the editors. The first
/// player has the keyboard, the mouse and every pad but the one that a second player has joined with.
class Devices : public KeySource {
    Q_OBJECT
public:
    using Values = std::array<double, keyCount>;

    KeyQueue& queue() { return queue_; }
    const Gamepads& gamepads() const { return gamepads_; }
    Speaker& speaker() { return speaker_; }
    void rumble(int player, double low, double high, double seconds);

    /// The changes made up to `time`, each with its player, less any that press-to-bind or joining takes.
    std::vector<KeyChange> takeUntil(Clock::time_point time);
    /// A key's value after those. Of a player's several pads, the one that pushes it furthest counts, so an idle pad's
    /// drift does not fight the one in use.
    double held(int player, Key key) const;

    std::optional<Key> keyOf(const QEvent& event) const override;
    void setListening(bool isListening) override { isListening_ = isListening; }
    void awaitSecondPad(bool isWaiting) override { isAwaitingPad_ = isWaiting; }
    void releaseSecondPad() override;
    QString devicesOf(int player) const override;

private:
    int playerOf(int pad) const { return pad == secondPad_ ? 1 : 0; }

    KeyQueue queue_;
    Gamepads gamepads_{queue_};
    Speaker speaker_;
    GyroRates gyroRates_;
    std::map<int, Values> held_; ///< By pad. -1 is the keyboard and the mouse.
    std::optional<int> secondPad_;
    bool isListening_ = false;
    bool isAwaitingPad_ = false;
};

} // namespace stirrup
