#include "app/devices/raw_mouse.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QWidget>

#include <utility>
#include <windows.h>

namespace stirrup {
namespace {

bool askForMice(HWND window, DWORD flags) {
    constexpr USHORT desktopPage = 1;
    constexpr USHORT mouseUsage = 2;
    const RAWINPUTDEVICE mice{desktopPage, mouseUsage, flags, window};
    return RegisterRawInputDevices(&mice, 1, sizeof mice) != FALSE;
}

/// Windows gives a click outside the window to whatever is there, grabbed or not.
void keepPointerOver(const QWidget& surface, HWND window) {
    const double scale = surface.devicePixelRatioF();
    const QPoint corner = surface.mapTo(surface.window(), QPoint()) * scale;
    const QSize size = surface.size() * scale;
    POINT onScreen{corner.x(), corner.y()};
    ClientToScreen(window, &onScreen);
    const RECT area{onScreen.x, onScreen.y, onScreen.x + size.width(), onScreen.y + size.height()};
    if (RECT now{}; !GetClipCursor(&now) || !EqualRect(&now, &area))
        ClipCursor(&area);
}

} // namespace

class RawMouse::Reader : public QAbstractNativeEventFilter {
public:
    explicit Reader(const QWidget& surface) : surface_(surface), hasCounts_(askForMice(window(), 0)) {
        QCoreApplication::instance()->installNativeEventFilter(this);
        keepPointerOver(surface_, window());
    }

    ~Reader() override {
        ClipCursor(nullptr);
        askForMice(nullptr, RIDEV_REMOVE);
    }

    bool nativeEventFilter(const QByteArray&, void* event, qintptr*) override {
        const MSG& message = *static_cast<const MSG*>(event);
        RAWINPUT input{};
        UINT size = sizeof input;
        if (message.message != WM_INPUT ||
            GetRawInputData(reinterpret_cast<HRAWINPUT>(message.lParam), RID_INPUT, &input, &size,
                            sizeof input.header) == static_cast<UINT>(-1) ||
            input.header.dwType != RIM_TYPEMOUSE)
            return false;
        if (const RAWMOUSE& mouse = input.data.mouse; mouse.lLastX != 0 || mouse.lLastY != 0) {
            hasCounts_ = (mouse.usFlags & MOUSE_MOVE_ABSOLUTE) == 0;
            if (hasCounts_)
                sum_ += QPointF(mouse.lLastX, mouse.lLastY);
        }
        // Handled here, so that Qt does not show it to this filter again, in the window's procedure.
        DefWindowProcW(message.hwnd, message.message, message.wParam, message.lParam);
        return true;
    }

    std::optional<QPointF> take() {
        keepPointerOver(surface_, window()); // The view may have moved, such as to the full screen.
        const QPointF sum = std::exchange(sum_, {});
        return hasCounts_ ? std::optional(sum) : std::nullopt;
    }

private:
    HWND window() const { return reinterpret_cast<HWND>(surface_.window()->winId()); }

    const QWidget& surface_;
    bool hasCounts_; ///< By the device that moved last.
    QPointF sum_;
};

RawMouse::RawMouse(const QWidget& surface) : reader_(std::make_unique<Reader>(surface)) {}

RawMouse::~RawMouse() = default;

std::optional<QPointF> RawMouse::take() {
    return reader_->take();
}

} // namespace stirrup
