#include "editors/services/drawing.h"

namespace stirrup {

void Drawing::path(std::span<const Vec3> points, const QColor& color, double width) {
    for (size_t i = 1; i < points.size(); ++i)
        line(points[i - 1], points[i], color, width);
}

void Drawing::circle(const Vec3& center, const Vec3& first, const Vec3& second, const QColor& color, double width) {
    std::vector<Vec3> points;
    for (int angle = 0; angle <= 360; angle += 10)
        points.push_back(center + first * math::cos(angle) + second * math::sin(angle));
    path(points, color, width);
}

void Drawing::disc(const Vec3& center, const Vec3& first, const Vec3& second, const QColor& color) {
    const auto at = [&](int angle) { return center + first * math::cos(angle) + second * math::sin(angle); };
    for (int angle = 0; angle < 360; angle += 40)
        patches.push_back({{center, at(angle), at(angle + 20), at(angle + 40)}, color});
}

void Drawing::box(const OrientedBox& box, const QColor& color, double width) {
    for (int corner = 0; corner < 8; ++corner)
        for (const int axis : {1, 2, 4})
            if ((corner & axis) == 0)
                line(box.corner(corner), box.corner(corner | axis), color, width);
}

void Drawing::capsule(const Capsule& capsule, const QColor& color, double width) {
    const Vec3 axis = worldUp * capsule.halfAxis;
    for (const double end : {-1, 1})
        circle(capsule.center + axis * end, {capsule.radius, 0, 0}, {0, capsule.radius, 0}, color, width);
    for (const double yaw : {0, 90}) {
        std::vector<Vec3> outline;
        for (int angle = 0; angle <= 390; angle += 15) {
            const bool isUpper = angle <= 180 || angle == 390;
            const int pitch = angle == 390 ? 0 : isUpper ? angle : angle - 15;
            outline.push_back(capsule.center + (isUpper ? axis : -axis) +
                              math::viewDirection(yaw, pitch) * capsule.radius);
        }
        path(outline, color, width);
    }
}

} // namespace stirrup
