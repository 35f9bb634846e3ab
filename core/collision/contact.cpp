#include "core/collision/contact.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

/// A path must go this deep, in cm, to count as a touch. Brushing past the seam of two flush boxes does not.
constexpr double graze = 1e-7;

/// `point` is taken to lie in the triangle's plane.
bool isInside(const Vec3& point, const Triangle& t) {
    return dot(cross(t.b - t.a, point - t.a), t.normal) >= 0 && dot(cross(t.c - t.b, point - t.b), t.normal) >= 0 &&
           dot(cross(t.a - t.c, point - t.c), t.normal) >= 0;
}

/// The nearest pair of points on an edge and on the axis. Everything is relative to the capsule's centre.
struct EdgePoint {
    Vec3 point;
    Vec3 toAxis;
    double distanceSquared;
};

EdgePoint nearestOnEdge(const Vec3& from, const Vec3& to, double halfAxis) {
    const Vec3 edge = to - from;
    const double flatSquared = edge.x * edge.x + edge.y * edge.y;
    const double flatAlong = -(from.x * edge.x + from.y * edge.y);
    double along = flatAlong <= 0 ? 0 : flatAlong >= flatSquared ? 1 : flatAlong / flatSquared;
    if (const double z = from.z + edge.z * along; std::abs(z) > halfAxis) {
        const double end = z > 0 ? halfAxis : -halfAxis;
        along = std::clamp((flatAlong + (end - from.z) * edge.z) / (flatSquared + edge.z * edge.z), 0.0, 1.0);
    }
    const Vec3 point = from + edge * along;
    const Vec3 toAxis{-point.x, -point.y, std::clamp(point.z, -halfAxis, halfAxis) - point.z};
    return {point, toAxis, lengthSquared(toAxis)};
}

/// Newton's method on the gap. The gap to a convex obstacle is a convex function of time, so no step overshoots:
/// a face takes one step, and an edge or a corner a few.
template <class Obstacle>
std::optional<Touch> advanceToTouch(Capsule capsule, const Vec3& delta, const Obstacle& obstacle, double time,
                                    double latest) {
    constexpr int mostSteps = 40;
    const Vec3 start = capsule.center;
    for (int step = 1;; ++step) {
        capsule.center = start + delta * time;
        const Contact contact = nearest(capsule, obstacle);
        const double approach = -dot(contact.normal, delta);
        if (approach <= 0 || approach * approach <= 1e-20 * lengthSquared(delta))
            return std::nullopt;
        const double touch = time + contact.gap / approach;
        if (touch > latest)
            return std::nullopt;
        if (contact.gap < -graze / 2 || step == mostSteps)
            return Touch{std::max(touch, 0.0), contact};
        time = touch + graze / approach;
    }
}

} // namespace

Contact nearest(const Capsule& capsule, const Triangle& triangle) {
    const double height = dot(capsule.center - triangle.a, triangle.normal);
    const Vec3 normal = height < 0 ? -triangle.normal : triangle.normal;
    const double planeDistance = std::abs(height) - std::abs(normal.z) * capsule.halfAxis;
    Vec3 onPlane = capsule.center;
    if (planeDistance > 0) {
        onPlane.z -= normal.z >= 0 ? capsule.halfAxis : -capsule.halfAxis;
        onPlane -= normal * planeDistance;
    } else if (normal.z != 0) {
        onPlane.z -= std::abs(height) / normal.z; // Where the axis pierces the plane.
    }
    if (isInside(onPlane, triangle))
        return {onPlane, normal, planeDistance - capsule.radius};

    const Vec3 a = triangle.a - capsule.center;
    const Vec3 b = triangle.b - capsule.center;
    const Vec3 c = triangle.c - capsule.center;
    EdgePoint best = nearestOnEdge(a, b, capsule.halfAxis);
    for (const EdgePoint& other : {nearestOnEdge(b, c, capsule.halfAxis), nearestOnEdge(c, a, capsule.halfAxis)})
        if (other.distanceSquared < best.distanceSquared)
            best = other;
    const double distance = std::sqrt(best.distanceSquared);
    return {capsule.center + best.point, distance > 1e-9 ? best.toAxis / distance : normal, distance - capsule.radius};
}

Contact nearest(const Capsule& capsule, const Capsule& obstacle) {
    const double reach = capsule.halfAxis + obstacle.halfAxis;
    Vec3 apart = capsule.center - obstacle.center;
    const double height = std::clamp(apart.z, -obstacle.halfAxis, obstacle.halfAxis);
    apart.z -= std::clamp(apart.z, -reach, reach);
    const double distance = length(apart);
    const Vec3 normal = distance > 1e-9 ? apart / distance : Vec3(0, 1, 0);
    return {obstacle.center + Vec3(0, 0, height) + normal * obstacle.radius, normal,
            distance - capsule.radius - obstacle.radius};
}

std::optional<Touch> sweep(const Capsule& capsule, const Vec3& delta, const Triangle& triangle, double latest) {
    // The triangle cannot be reached before its plane is, which settles most of them.
    const double height = dot(capsule.center - triangle.a, triangle.normal);
    const double planeGap = std::abs(height) - std::abs(triangle.normal.z) * capsule.halfAxis - capsule.radius;
    if (planeGap <= 0)
        return advanceToTouch(capsule, delta, triangle, 0, latest);
    const double approach = height < 0 ? dot(triangle.normal, delta) : -dot(triangle.normal, delta);
    if (planeGap > approach * latest)
        return std::nullopt;
    return advanceToTouch(capsule, delta, triangle, (planeGap + graze) / approach, latest);
}

std::optional<Touch> sweep(const Capsule& capsule, const Vec3& delta, const Capsule& obstacle, double latest) {
    return advanceToTouch(capsule, delta, obstacle, 0, latest);
}

std::optional<double> castRay(const Vec3& from, const Vec3& delta, const Triangle& triangle) {
    constexpr double seam = 1e-9; // Without this slack, rays leak between neighbours.
    const Vec3 first = triangle.b - triangle.a;
    const Vec3 second = triangle.c - triangle.a;
    const Vec3 across = cross(delta, second);
    const double determinant = dot(first, across);
    if (determinant == 0)
        return std::nullopt;
    const Vec3 offset = from - triangle.a;
    const Vec3 lever = cross(offset, first);
    const double u = dot(offset, across) / determinant;
    const double v = dot(delta, lever) / determinant;
    const double time = dot(second, lever) / determinant;
    const bool meets = u >= -seam && v >= -seam && u + v <= 1 + seam && time >= 0 && time <= 1;
    return meets ? std::optional(time) : std::nullopt;
}

} // namespace stirrup
