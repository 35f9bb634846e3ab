#include "editors/level/handles.h"

#include <QLineF>

namespace stirrup {
namespace {

constexpr double grabDistance = 11;
constexpr std::array<QColor, 3> axisColors{QColor(0xe8, 0x40, 0x40), QColor(0x30, 0xb8, 0x50),
                                           QColor(0x38, 0x78, 0xf0)};
constexpr QColor turnColor{0xff, 0xd0, 0x30};
constexpr QColor edgeColor{0x16, 0x19, 0x1e};

Vec3 axisOf(const OrientedBox& extent, int axis) {
    Vec3 direction{};
    direction[axis] = 1;
    return extent.yaw.turn(direction);
}

Vec3 faceOf(const OrientedBox& extent, int axis, int side) {
    Vec3 point = extent.local.center();
    point[axis] = (side > 0 ? extent.local.max : extent.local.min)[axis];
    return extent.toWorld(point);
}

std::optional<Vec3> onLevelPlane(QPointF pixel, double height, const OrbitCamera& camera) {
    const Vec3 eye = camera.view().position;
    const Vec3 ray = camera.rayThrough(pixel);
    const double reach = (height - eye.z) / ray.z;
    return std::abs(ray.z) > 0.01 && reach > 0 ? std::optional(eye + ray * reach) : std::nullopt;
}

/// How far along a line its nearest point to a pixel's ray is.
std::optional<double> alongLine(QPointF pixel, const Vec3& origin, const Vec3& direction, const OrbitCamera& camera) {
    const Vec3 across = alongPlane(direction, camera.rayThrough(pixel));
    return lengthSquared(across) > 1e-3
               ? std::optional(dot(camera.view().position - origin, across) / lengthSquared(across))
               : std::nullopt;
}

} // namespace

std::vector<Handle> handlesOf(const OrientedBox& extent, bool isResizable, const OrbitCamera& camera) {
    const Vec3 top = faceOf(extent, 2, 1);
    const double pixel = camera.pixelSizeAt(top);
    const Vec3 corner = extent.corner(6);
    std::vector<Handle> handles{{Handle::Kind::lift, top + worldUp * (70 * pixel)},
                                {Handle::Kind::turn, corner + unit(corner - top) * (24 * camera.pixelSizeAt(corner))},
                                {Handle::Kind::resize, top + worldUp * (22 * pixel)}};
    // They stand off from their faces, to leave a small object's body free for dragging.
    for (const int axis : {0, 1})
        for (const int side : {-1, 1}) {
            const Vec3 face = faceOf(extent, axis, side);
            handles.push_back({Handle::Kind::resize,
                               face + axisOf(extent, axis) * (side * 30 * camera.pixelSizeAt(face)), axis, side});
        }
    std::erase_if(handles, [&](const Handle& handle) { return !isResizable && handle.kind == Handle::Kind::resize; });
    return handles;
}

void drawHandles(Drawing& drawing, const OrientedBox& extent, bool isResizable, const OrbitCamera& camera) {
    drawing.box(extent, Qt::white);
    const Vec3 top = faceOf(extent, 2, 1);
    const Vec3 right = math::viewDirection(camera.yaw + 90, 0);
    const Vec3 up = math::viewDirection(camera.yaw, camera.pitch + 90);
    for (const Handle& handle : handlesOf(extent, isResizable, camera)) {
        const double pixel = camera.pixelSizeAt(handle.position);
        if (handle.kind == Handle::Kind::resize) {
            drawing.line(faceOf(extent, handle.axis, handle.side), handle.position, axisColors[handle.axis], 1.5);
            drawing.dot(handle.position, edgeColor, 13);
            drawing.dot(handle.position, axisColors[handle.axis], 10);
        } else if (handle.kind == Handle::Kind::lift) {
            const Vec3 tip = handle.position + up * (5 * pixel);
            for (const Vec3& end :
                 {top, tip + (right - up * 1.5) * (7 * pixel), tip - (right + up * 1.5) * (7 * pixel)})
                drawing.line(end, tip, axisColors[2], 3);
        } else {
            drawing.line(extent.corner(6), handle.position, turnColor, 1.5);
            drawing.circle(handle.position, right * (6 * pixel), up * (6 * pixel), edgeColor, 5);
            drawing.circle(handle.position, right * (6 * pixel), up * (6 * pixel), turnColor, 3);
        }
    }
}

std::optional<Handle> handleAt(QPointF pixel, const OrientedBox& extent, bool isResizable, const OrbitCamera& camera) {
    std::optional<Handle> nearest;
    double best = grabDistance;
    for (const Handle& handle : handlesOf(extent, isResizable, camera)) {
        if (const auto at = camera.project(handle.position); at && QLineF(*at, pixel).length() < best) {
            best = QLineF(*at, pixel).length();
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<Json> dragHandle(const HeldObject& held, const Handle& handle, QPointF from, QPointF to,
                               const OrbitCamera& camera, bool snaps) {
    const auto snapped = [&](double value, double step) {
        return snaps ? std::round(value / step) * step : std::round(value);
    };
    if (handle.kind == Handle::Kind::slide || handle.kind == Handle::Kind::turn) {
        const auto start = onLevelPlane(from, handle.position.z, camera);
        const auto end = onLevelPlane(to, handle.position.z, camera);
        if (!start || !end)
            return std::nullopt;
        if (handle.kind == Handle::Kind::slide)
            return movedBy(held, {snapped(end->x - start->x, 10), snapped(end->y - start->y, 10), 0});
        const Vec3 middle = faceOf(held.extent, 2, 1);
        const auto angleOf = [&](const Vec3& point) { return math::atan2(point.y - middle.y, point.x - middle.x); };
        return turnedBy(held, snapped(angleOf(*end) - angleOf(*start), 5));
    }
    const Vec3 direction = axisOf(held.extent, handle.axis) * static_cast<double>(handle.side);
    const auto start = alongLine(from, handle.position, direction, camera);
    const auto end = alongLine(to, handle.position, direction, camera);
    if (!start || !end)
        return std::nullopt;
    const double distance = snapped(*end - *start, 10);
    return handle.kind == Handle::Kind::lift ? movedBy(held, worldUp * distance)
                                             : resizedBy(held, handle.axis, handle.side, distance);
}

} // namespace stirrup
