#pragma once

#include "app/devices/key_queue.h"
#include "app/devices/raw_mouse.h"

#include <QObject>
#include <QPoint>

#include <set>

class QInputEvent;
class QKeyEvent;
class QWidget;

namespace stirrup {

/// The key that a keyboard, mouse button or wheel event stands for.
std::optional<Key> keyOfEvent(const QEvent& event);

/// Gives the game the keyboard while `surface` has the focus, and the mouse from a click on it until Esc.
class KeyboardMouse : public QObject {
    Q_OBJECT
public:
    KeyboardMouse(QWidget& surface, KeyQueue& queue);

    bool hasKeyboard() const;
    bool hasMouse() const { return rawMouse_ != nullptr; }

    /// Queues the mouse's counts, or else the pointer's travel, and recentres it.
    /// Once a frame: warping on every event would overcount.
    void pollMouse(Clock::time_point time);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handleKey(const QKeyEvent& event);
    void handleLoneControl(Key key, bool isPress, Clock::time_point time);
    void set(Key key, bool isDown, Clock::time_point time);
    void setMouseCaptured(bool isCaptured);
    void releaseKeys(Device device);
    Clock::time_point timeOf(const QInputEvent& event);
    QPoint center() const;

    QWidget& surface_;
    KeyQueue& queue_;
    std::set<Key> down_;
    std::unique_ptr<RawMouse> rawMouse_;            ///< While the game has the mouse.
    std::optional<Clock::time_point> controlSince_; ///< While Ctrl is down by itself, and the game has not heard.
    // On Wayland only.
    std::optional<QPoint> lastPointer_;
    QPoint travel_;

    std::optional<Clock::duration> eventClockOffset_;
};

} // namespace stirrup
