#pragma once

#include "core/math/vec.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace stirrup {

struct Bounds {
    Vec3 min;
    Vec3 max;

    static Bounds empty() {
        constexpr double far = std::numeric_limits<double>::infinity();
        return {Vec3(far), Vec3(-far)};
    }
    static Bounds around(const Vec3& center, const Vec3& reach) { return {center - reach, center + reach}; }

    Vec3 center() const { return (min + max) * 0.5; }
    Bounds joined(const Bounds& other) const { return {glm::min(min, other.min), glm::max(max, other.max)}; }
    Bounds sweptBy(const Vec3& delta) const { return {glm::min(min, min + delta), glm::max(max, max + delta)}; }
    Bounds movedBy(const Vec3& delta) const { return {min + delta, max + delta}; }
    bool overlaps(const Bounds& other) const {
        return min.z <= other.max.z && max.z >= other.min.z && min.x <= other.max.x && max.x >= other.min.x &&
               min.y <= other.max.y && max.y >= other.min.y;
    }
    bool contains(const Bounds& other) const {
        return min.x <= other.min.x && max.x >= other.max.x && min.y <= other.min.y && max.y >= other.max.y &&
               min.z <= other.min.z && max.z >= other.max.z;
    }

    /// The fraction of `delta` at which a ray is first inside.
    std::optional<double> entry(const Vec3& from, const Vec3& delta) const {
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 3; ++axis) {
            if (delta[axis] != 0) {
                const double first = (min[axis] - from[axis]) / delta[axis];
                const double second = (max[axis] - from[axis]) / delta[axis];
                enters = std::max(enters, std::min(first, second));
                leaves = std::min(leaves, std::max(first, second));
            } else if (from[axis] < min[axis] || from[axis] > max[axis]) {
                return std::nullopt;
            }
        }
        return enters <= leaves ? std::optional(enters) : std::nullopt;
    }
};

/// `normal` is the unit vector along cross(b - a, c - a).
struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    Vec3 normal;

    Bounds bounds() const { return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}; }
};

/// All points within `radius` of an upright segment. With no `halfAxis` it is a sphere.
struct Capsule {
    Vec3 center{};
    double radius = 0;
    double halfAxis = 0;

    Bounds bounds() const { return Bounds::around(center, {radius, radius, radius + halfAxis}); }
};

} // namespace stirrup
