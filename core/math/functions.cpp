#include "core/math/functions.h"

#include <sleef.h>

#include <cmath>
#include <numbers>

namespace stirrup::math {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

} // namespace

double wrapAngle(double degrees) {
    if (degrees > -180 && degrees < 180)
        return degrees;
    const double wrapped = std::remainder(degrees, 360.0); // Exact by definition, so the same everywhere.
    return wrapped == -180 ? 180 : wrapped;
}

double sin(double degrees) {
    const double angle = wrapAngle(degrees);
    return angle == 180 ? 0 : Sleef_cinz_sind1_u10purec(angle * radiansPerDegree);
}

double cos(double degrees) {
    const double angle = wrapAngle(degrees);
    return std::abs(angle) == 90 ? 0 : Sleef_cinz_cosd1_u10purec(angle * radiansPerDegree);
}

double tan(double degrees) {
    return Sleef_cinz_tand1_u10purec(degrees * radiansPerDegree);
}
double atan2(double y, double x) {
    return Sleef_cinz_atan2d1_u10purec(y, x) / radiansPerDegree;
}
double pow(double base, double exponent) {
    return Sleef_cinz_powd1_u10purec(base, exponent);
}
double exp2(double exponent) {
    return Sleef_cinz_exp2d1_u10purec(exponent);
}

Vec3 viewDirection(double yaw, double pitch) {
    return Yaw(yaw).turn({cos(pitch), 0, sin(pitch)});
}

} // namespace stirrup::math
