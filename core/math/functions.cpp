#include "core/math/functions.h"

#include <sleef.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace stirrup::math {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

double sineOf(double degrees) {
    const double angle = wrapAngle(degrees);
    return angle == 180 ? 0 : Sleef_cinz_sind1_u10purec(angle * radiansPerDegree);
}

double cosineOf(double degrees) {
    const double angle = wrapAngle(degrees);
    return std::abs(angle) == 90 ? 0 : Sleef_cinz_cosd1_u10purec(angle * radiansPerDegree);
}

/// Most angles of a tick are those of the tick before, such as a slope limit or the way that someone faces. This keeps
/// the latest results, and so changes no bit of any.
template <double (*Function)(double), int AtZero>
double remembered(double degrees) {
#ifdef __MINGW32__
    return Function(degrees); // There, reaching a thread's own variable costs more than the function does.
#else
    struct Known {
        std::uint64_t angle = 0;
        double result = AtZero;
    };
    constinit thread_local std::array<Known, 64> known{};
    const auto angle = std::bit_cast<std::uint64_t>(degrees);
    Known& slot = known[angle * 0x9e3779b97f4a7c15 >> 58];
    if (slot.angle != angle)
        slot = {angle, Function(degrees)};
    return slot.result;
#endif
}

} // namespace

double wrapAngle(double degrees) {
    if (degrees > -180 && degrees < 180)
        return degrees;
    const double wrapped = std::remainder(degrees, 360.0); // Exact by definition, so the same everywhere.
    return wrapped == -180 ? 180 : wrapped;
}

double sin(double degrees) {
    return remembered<sineOf, 0>(degrees);
}

double cos(double degrees) {
    return remembered<cosineOf, 1>(degrees);
}

double tan(double degrees) {
    return Sleef_cinz_tand1_u10purec(degrees * radiansPerDegree);
}
double atan2(double y, double x) {
    if (y == 0 && x > 0)
        return y;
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
