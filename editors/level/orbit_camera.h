#pragma once

#include "core/movement/camera.h"

#include <QPointF>
#include <QSizeF>

namespace stirrup {

/// The camera for editing a level: it circles a point, and converts between the world and the viewport's pixels.
struct OrbitCamera {
    Vec3 target{};
    double distance = 1400;
    double yaw = 0;
    double pitch = -35;
    QSizeF screen{1, 1};

    CameraView view() const { return {target - math::viewDirection(yaw, pitch) * distance, yaw, pitch, 70}; }

    void orbit(QPointF pixels);
    void pan(QPointF pixels);
    void zoom(double notches);

    /// The unit direction from the camera through a pixel.
    Vec3 rayThrough(QPointF pixel) const;
    /// Nothing for a point behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;
    /// The length, at a point, that covers one pixel.
    double pixelSizeAt(const Vec3& point) const;
};

} // namespace stirrup
