#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace stirrup {

// Unreal's frame: centimetres, X forward, Y right, Z up. `Vec3 v;` is uninitialised and `Vec3 v{};` is zero.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr Vec3 worldUp{0, 0, 1};

inline double lengthSquared(const Vec3& v) {
    return dot(v, v);
}
inline bool isZero(const Vec3& v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}
inline Vec3 horizontal(const Vec3& v) {
    return {v.x, v.y, 0};
}

/// The direction of `v`, or zero if it is too short to have one.
inline Vec3 unit(const Vec3& v) {
    const double size = length(v);
    return size > 1e-12 ? v / size : Vec3{};
}

inline std::array<float, 3> toFloats(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline Vec3 capLength(const Vec3& v, double limit) {
    return lengthSquared(v) > limit * limit ? unit(v) * limit : v;
}

/// `v` without its part along the unit vector `normal`.
inline Vec3 alongPlane(const Vec3& v, const Vec3& normal) {
    return v - normal * dot(v, normal);
}

} // namespace stirrup
