#pragma once

#include "core/math/functions.h"

#include <glm/gtc/quaternion.hpp>

namespace stirrup {

/// Use only its arithmetic: glm's own angles and slerp call the C library, whose bits vary with the CPU.
using Quat = glm::dquat;

inline constexpr Quat noTurn{1, 0, 0, 0};

/// About a unit axis. About Z, a positive angle turns +X toward +Y.
inline Quat turnAbout(const Vec3& axis, double degrees) {
    return {math::cos(degrees / 2), axis * math::sin(degrees / 2)};
}

/// The shortest turn from one unit vector to another.
inline Quat turnBetween(const Vec3& from, const Vec3& to) {
    if (dot(from, to) < -0.999999)
        return {0, unit(cross(from, std::abs(from.x) < 0.9 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)))};
    return normalize(Quat(1 + dot(from, to), cross(from, to)));
}

/// A share of the short way from `a` to `b`.
inline Quat blendTurns(const Quat& a, const Quat& b, double share) {
    return normalize(a * (1 - share) + b * (dot(a, b) < 0 ? -share : share));
}

/// As seen in a mirror that swaps left and right.
inline Quat mirrored(const Quat& turn) {
    return {turn.w, -turn.x, turn.y, -turn.z};
}

} // namespace stirrup
