#pragma once

#include "app/devices/key_queue.h"

#include <QObject>

#include <array>
#include <atomic>
#include <map>
#include <thread>

namespace stirrup {

/// Reads every gamepad on a thread of its own, whichever window has the focus. Pads may come and go.
class Gamepads : public QObject {
    Q_OBJECT
public:
    /// Returns once SDL is ready.
    explicit Gamepads(KeyQueue& queue);
    ~Gamepads() override;

    /// The pads' names, or why there are none.
    const std::map<int, QString>& names() const { return names_; } ///< Of those that are plugged in, by number.
    const QString& status() const { return status_; }
    bool hasPad() const { return !names_.empty(); }

    /// Shakes a pad's heavy and light motors, each from 0 to 1.
    void rumble(int pad, double low, double high, double seconds);

signals:
    void statusChanged();

private:
    void run(KeyQueue& queue);

    QString status_;
    std::map<int, QString> names_;
    std::atomic<bool> isStopping_ = false;
    /// What is asked of each pad: 16 bits for each motor, and the milliseconds.
    std::array<std::atomic<std::uint64_t>, 16> rumbles_{};
    std::thread thread_;
};

} // namespace stirrup
