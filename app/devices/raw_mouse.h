#pragma once

#include <QPointF>

#include <memory>
#include <optional>

class QWidget;

namespace stirrup {

/// While it lives, adds up the mouse's own counts, as a game reads them: before the desktop's speed and acceleration.
/// One file per platform.
class RawMouse {
public:
    /// The pointer stays over `surface` meanwhile, where Qt's grab does not see to that.
    explicit RawMouse(const QWidget& surface);
    ~RawMouse();
    RawMouse(const RawMouse&) = delete;
    RawMouse& operator=(const RawMouse&) = delete;

    /// The counts since the last call, to the right and down. Nothing where there are none to be had: on Wayland, and
    /// while the pointer is given places instead of moves, as by a pen or a remote desktop.
    std::optional<QPointF> take();

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

} // namespace stirrup
