#include "editors/level/orbit_camera.h"

namespace stirrup {
namespace {

struct Lens {
    Vec3 eye;
    Vec3 forward;
    Vec3 right;
    Vec3 up;
    double focalLength; ///< In pixels.

    explicit Lens(const OrbitCamera& camera)
        : eye(camera.view().position), forward(math::viewDirection(camera.yaw, camera.pitch)),
          right(math::viewDirection(camera.yaw + 90, 0)), up(math::viewDirection(camera.yaw, camera.pitch + 90)),
          focalLength(camera.screen.width() / 2 / math::tan(camera.view().fieldOfView / 2)) {}
};

} // namespace

void OrbitCamera::orbit(QPointF pixels) {
    yaw += pixels.x() * 0.3;
    pitch = std::clamp(pitch - pixels.y() * 0.3, -89.0, 89.0);
}

void OrbitCamera::pan(QPointF pixels) {
    target += math::Yaw(yaw).turn({pixels.y(), -pixels.x(), 0}) * pixelSizeAt(target);
}

void OrbitCamera::zoom(double notches) {
    distance = std::clamp(distance * math::exp2(-notches / 4), 50.0, 100'000.0);
}

Vec3 OrbitCamera::rayThrough(QPointF pixel) const {
    const Lens lens(*this);
    return unit(lens.forward * lens.focalLength + lens.right * (pixel.x() - screen.width() / 2) +
                lens.up * (screen.height() / 2 - pixel.y()));
}

std::optional<QPointF> OrbitCamera::project(const Vec3& point) const {
    const Lens lens(*this);
    const Vec3 offset = point - lens.eye;
    const double depth = dot(offset, lens.forward);
    if (depth < 1)
        return std::nullopt;
    return QPointF(screen.width() / 2, screen.height() / 2) +
           QPointF(dot(offset, lens.right), -dot(offset, lens.up)) * (lens.focalLength / depth);
}

double OrbitCamera::pixelSizeAt(const Vec3& point) const {
    const Lens lens(*this);
    return std::max(dot(point - lens.eye, lens.forward), 1.0) / lens.focalLength;
}

} // namespace stirrup
