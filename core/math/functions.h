#pragma once

#include "core/math/vec.h"

/// Functions that give the same bits on every CPU, which the C library's do not. Angles are in degrees.
namespace stirrup::math {

double sin(double degrees);
double cos(double degrees);
double tan(double degrees);
double atan2(double y, double x);
double pow(double base, double exponent);
double exp2(double exponent);

/// The same angle in (-180, 180].
double wrapAngle(double degrees);

/// A turn about Z, from +X toward +Y. Exact at multiples of 90°, so that turned boxes stay flush.
struct Yaw {
    double cosine = 1;
    double sine = 0;

    Yaw() = default;
    explicit Yaw(double degrees) : cosine(cos(degrees)), sine(sin(degrees)) {}

    Vec3 turn(const Vec3& v) const { return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine, v.z}; }
    Vec3 turnBack(const Vec3& v) const { return {v.x * cosine + v.y * sine, v.y * cosine - v.x * sine, v.z}; }
};

/// The unit vector of a view. Positive pitch looks up.
Vec3 viewDirection(double yaw, double pitch);

} // namespace stirrup::math
