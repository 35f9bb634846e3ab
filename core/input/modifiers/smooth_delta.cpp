#include "core/input/modifiers/smooth_delta.h"

#include "core/math/functions.h"

#include <algorithm>

namespace stirrup {

double SmoothDelta::shareOf(double gap, double dt) const {
    const double share = std::min(speed, 1.0);
    if (smoothingMethod == Smoothing::lerp)
        return share;
    if (smoothingMethod == Smoothing::interpTo)
        return speed > 0 ? std::min(speed * dt, 1.0) : 1;
    if (smoothingMethod == Smoothing::interpConstantTo)
        return gap > speed * dt ? speed * dt / gap : 1;

    const int place = static_cast<int>(smoothingMethod) - static_cast<int>(Smoothing::interpCircularIn);
    const auto easeIn = [&](double x) -> double {
        switch (place / 3) {
        case 0: return 1 - std::sqrt(1 - x * x);
        case 1: return math::pow(x, easingExponent);
        case 2: return x > 0 ? math::exp2(10 * (x - 1)) : 0;
        default: return 1 - math::cos(90 * x);
        }
    };
    switch (place % 3) {
    case 0: return easeIn(share);
    case 1: return 1 - easeIn(1 - share);
    default: return share < 0.5 ? easeIn(2 * share) / 2 : 1 - easeIn(2 - 2 * share) / 2;
    }
}

} // namespace stirrup
