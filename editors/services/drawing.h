#pragma once

#include "core/collision/oriented_box.h"

#include <QColor>

#include <QImage>
#include <array>
#include <span>
#include <vector>

namespace stirrup {

/// What the viewport draws over the world: lines and patches in it, and panels on the screen.
struct Drawing {
    struct Line {
        Vec3 from;
        Vec3 to;
        QColor color;
        double width; ///< In pixels.
        bool showsThrough;

        bool operator==(const Line&) const = default;
    };

    /// It may be translucent, and solids hide it.
    struct Patch {
        std::array<Vec3, 4> corners;
        QColor color;
        bool isSoft = false; ///< Round, and fading toward its edge.

        bool operator==(const Patch&) const = default;
    };
    struct Panel {
        QImage image;
        QRectF place;
    };

    std::vector<Line> lines;
    std::vector<Patch> patches;
    std::vector<Panel> panels;
    bool showsThrough = true; ///< For the lines added from now on: whether solids hide them.

    void line(const Vec3& from, const Vec3& to, const QColor& color, double width = 2) {
        lines.push_back({from, to, color, width, showsThrough});
    }
    void dot(const Vec3& at, const QColor& color, double size) { line(at, at, color, size); }
    void path(std::span<const Vec3> points, const QColor& color, double width = 2);
    /// Around `center`, through the ends of `first` and `second`.
    void circle(const Vec3& center, const Vec3& first, const Vec3& second, const QColor& color, double width = 2);
    void disc(const Vec3& center, const Vec3& first, const Vec3& second, const QColor& color);
    void box(const OrientedBox& box, const QColor& color, double width = 2);
    void capsule(const Capsule& capsule, const QColor& color, double width = 1.5);
};

} // namespace stirrup
