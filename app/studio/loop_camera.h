#pragma once

#include "editors/level/orbit_camera.h"
#include "editors/services/services.h"

class QWidget;

namespace stirrup {

/// The side view and the free view of a comparison. A drag in the view orbits, a right drag pans, and the wheel zooms.
class LoopCamera : public QObject {
public:
    /// Make it after the view's other filters, so that it sees events first.
    LoopCamera(Preview& preview, QWidget& view);

    /// Nothing while the player's own camera is shown.
    std::optional<CameraView> view();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void frameFromTheSide(const TakeLoop& loop);

    Preview& preview_;
    QWidget& view_;
    OrbitCamera camera_;
    Vec2 side_{}; ///< The side view's yaw from the player's way, and its pitch.
    bool isPlaced_ = false;
    std::optional<QPointF> heldAt_;
};

} // namespace stirrup
