#pragma once

#include "app/devices/key_queue.h"

#include <QObject>

#include <atomic>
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
    const QString& status() const { return status_; }
    bool hasPad() const { return hasPad_; }

    /// Shakes every pad's heavy and light motors, each from 0 to 1.
    void rumble(double low, double high, double seconds);

signals:
    void statusChanged();

private:
    void run(KeyQueue& queue);

    QString status_;
    bool hasPad_ = false;
    std::atomic<bool> isStopping_ = false;
    std::atomic<std::uint64_t> rumble_ = 0; ///< What is asked for: 16 bits for each motor, and the milliseconds.
    std::thread thread_;
};

} // namespace stirrup
