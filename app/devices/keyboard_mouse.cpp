#include "app/devices/keyboard_mouse.h"

#include "app/devices/display_choice.h"
#include "app/devices/scan_codes.h"

#include <QKeyEvent>
#include <QWidget>

namespace stirrup {
namespace {

using namespace std::chrono_literals;

/// Key repeat sometimes arrives as an unmarked release and press with one timestamp, which would restart a hold.
/// A release waits this long, so that such a press can take it back.
constexpr auto releaseDelay = 4ms;

/// Ctrl alone, let go sooner than this, is a tap for the game. The game gets one of `tapLength`.
constexpr auto longestControlTap = 300ms;
constexpr auto tapLength = 50ms;

std::optional<Key> keyOfButton(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton: return Key::LeftMouseButton;
    case Qt::RightButton: return Key::RightMouseButton;
    case Qt::MiddleButton: return Key::MiddleMouseButton;
    case Qt::BackButton: return Key::ThumbMouseButton;
    case Qt::ForwardButton: return Key::ThumbMouseButton2;
    default: return std::nullopt;
    }
}

/// The studio keeps these even while the game has the keyboard, unless the game has the mouse too:
/// there, Ctrl and S is far more likely a crouch and a step back.
bool isStudioShortcut(const QKeyEvent& event, bool hasMouse) {
    const bool isFunctionKey = (event.key() >= Qt::Key_F4 && event.key() <= Qt::Key_F8) || event.key() == Qt::Key_F11;
    const bool isBackOrForward =
        event.modifiers() == Qt::AltModifier && (event.key() == Qt::Key_Left || event.key() == Qt::Key_Right);
    const bool isCommand =
        event.key() == Qt::Key_F1 || isBackOrForward || event.modifiers().testAnyFlag(Qt::ControlModifier);
    return isFunctionKey || (isCommand && !hasMouse);
}

} // namespace

std::optional<Key> keyOfEvent(const QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return keyAtScanCode(static_cast<const QKeyEvent&>(event).nativeScanCode());
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: return keyOfButton(static_cast<const QMouseEvent&>(event).button());
    case QEvent::Wheel:
        return static_cast<const QWheelEvent&>(event).angleDelta().y() > 0 ? Key::MouseScrollUp : Key::MouseScrollDown;
    default: return std::nullopt;
    }
}

KeyboardMouse::KeyboardMouse(QWidget& surface, KeyQueue& queue) : surface_(surface), queue_(queue) {
    surface.setFocusPolicy(Qt::StrongFocus);
    surface.setContextMenuPolicy(Qt::PreventContextMenu);
    surface.installEventFilter(this);
}

bool KeyboardMouse::hasKeyboard() const {
    return surface_.hasFocus();
}

QPoint KeyboardMouse::center() const {
    return surface_.mapToGlobal(surface_.rect().center());
}

void KeyboardMouse::pollMouse(Clock::time_point time) {
    if (!hasMouse())
        return;
    const std::optional<QPointF> counts = rawMouse_->take();
    const QPoint travel = isOnWayland() ? std::exchange(travel_, {}) : QCursor::pos() - center();
    if (!travel.isNull() && !isOnWayland())
        QCursor::setPos(center());
    const QPointF move = counts.value_or(QPointF(travel) * surface_.devicePixelRatioF());
    if (move.isNull())
        return;
    queue_.push({time, Key::MouseX, move.x()});
    queue_.push({time, Key::MouseY, -move.y()});
}

Clock::time_point KeyboardMouse::timeOf(const QInputEvent& event) {
    // The window system has its own clock. The event that reached us fastest tells best how the two relate.
    const Clock::time_point stamp{std::chrono::milliseconds(event.timestamp())};
    const Clock::duration offset = Clock::now() - stamp;
    if (!eventClockOffset_ || offset < *eventClockOffset_ || offset - *eventClockOffset_ > 1s)
        eventClockOffset_ = offset;
    return stamp + *eventClockOffset_;
}

void KeyboardMouse::set(Key key, bool isDown, Clock::time_point time) {
    if (isDown ? !down_.insert(key).second : down_.erase(key) == 0)
        return;
    const KeyChange release{time + releaseDelay, key, 0};
    if (!isDown)
        queue_.push(release);
    else if (!queue_.withdraw(release))
        queue_.push({time, key, 1});
}

void KeyboardMouse::releaseKeys(Device device) {
    for (const Key key : std::set(down_))
        if (deviceOf(key) == device)
            set(key, false, Clock::now());
}

void KeyboardMouse::setMouseCaptured(bool isCaptured) {
    if (hasMouse() == isCaptured)
        return;
    rawMouse_ = isCaptured ? std::make_unique<RawMouse>(surface_) : nullptr;
    if (!isCaptured)
        releaseKeys(Device::mouse);
    if (isOnWayland()) {
        // The pointer can be neither held nor moved there, so it stays in sight and its moves are added up.
        surface_.setMouseTracking(isCaptured);
        surface_.setCursor(isCaptured ? Qt::CrossCursor : Qt::ArrowCursor);
        lastPointer_.reset();
    } else if (isCaptured) {
        surface_.grabMouse(Qt::BlankCursor);
        QCursor::setPos(center());
    } else {
        surface_.releaseMouse();
    }
}

/// Without the mouse, Ctrl may be the start of a shortcut, which only its release can rule out.
void KeyboardMouse::handleLoneControl(Key key, bool isPress, Clock::time_point time) {
    const std::optional<Clock::time_point> since = std::exchange(controlSince_, std::nullopt);
    if (isPress) {
        controlSince_ = time;
    } else if (since && time - *since < longestControlTap) {
        set(key, true, time);
        set(key, false, time + tapLength);
    }
}

void KeyboardMouse::handleKey(const QKeyEvent& event) {
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && hasMouse() && event.key() == Qt::Key_Escape)
        return setMouseCaptured(false);
    const std::optional<Key> key = keyOfEvent(event);
    if (!key || event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_Control && !hasMouse() && !down_.contains(*key))
        handleLoneControl(*key, isPress, timeOf(event));
    else
        set(*key, isPress, timeOf(event));
}

bool KeyboardMouse::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent&>(*event).key() != Qt::Key_Control)
            controlSince_.reset();
        event->setAccepted(!isStudioShortcut(static_cast<QKeyEvent&>(*event), hasMouse()));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: handleKey(static_cast<QKeyEvent&>(*event)); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        if (const auto key = keyOfEvent(*event); key && hasMouse())
            set(*key, event->type() != QEvent::MouseButtonRelease, timeOf(static_cast<QInputEvent&>(*event)));
        else if (event->type() != QEvent::MouseButtonRelease)
            setMouseCaptured(true);
        return true;
    case QEvent::MouseMove:
        if (const QPoint now = static_cast<QMouseEvent&>(*event).pos(); hasMouse() && isOnWayland())
            travel_ += now - std::exchange(lastPointer_, now).value_or(now);
        return false;
    case QEvent::Leave: lastPointer_.reset(); return false;
    case QEvent::Wheel:
        queue_.push({Clock::now(), Key::MouseWheelAxis, static_cast<QWheelEvent&>(*event).angleDelta().y() / 120.0});
        return true;
    case QEvent::FocusOut: // Their releases would go to someone else.
        setMouseCaptured(false);
        releaseKeys(Device::keyboard);
        return false;
    default: return false;
    }
}

} // namespace stirrup
