#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

/// After the first three, each curve comes as in, out and both.
enum class Smoothing {
    lerp,
    interpTo,
    interpConstantTo,
    interpCircularIn,
    interpCircularOut,
    interpCircularInOut,
    interpEaseIn,
    interpEaseOut,
    interpEaseInOut,
    interpExpoIn,
    interpExpoOut,
    interpExpoInOut,
    interpSinIn,
    interpSinOut,
    interpSinInOut,
};

constexpr auto choicesOf(Smoothing) {
    return std::to_array<Choice>({
        {"lerp", "Speed is the share of the way in each tick"},
        {"interpTo", "Speed times the tick's length is that share"},
        {"interpConstantTo", "Speed is the way in a second"},
        {"interpCircularIn", "The share is Speed on a circle, which starts flat"},
        {"interpCircularOut", "The share is Speed on a circle, which ends flat"},
        {"interpCircularInOut", "The share is Speed on a circle, flat at both ends"},
        {"interpEaseIn", "The share is Speed on a power curve, which starts flat"},
        {"interpEaseOut", "The share is Speed on a power curve, which ends flat"},
        {"interpEaseInOut", "The share is Speed on a power curve, flat at both ends"},
        {"interpExpoIn", "The share is Speed on an exponential curve, which starts flat"},
        {"interpExpoOut", "The share is Speed on an exponential curve, which ends flat"},
        {"interpExpoInOut", "The share is Speed on an exponential curve, flat at both ends"},
        {"interpSinIn", "The share is Speed on a sine, which starts flat"},
        {"interpSinOut", "The share is Speed on a sine, which ends flat"},
        {"interpSinInOut", "The share is Speed on a sine, flat at both ends"},
    });
}

struct SmoothDelta {
    static constexpr std::string_view typeName = "smoothDelta";
    static constexpr std::string_view help = "Gives the direction in which the input is changing, smoothed";
    static constexpr bool skipsBoolean = true;

    double speed = 0.5;
    Smoothing smoothingMethod = Smoothing::lerp;
    double easingExponent = 2;

    /// How much of a gap of this length one tick closes.
    double shareOf(double gap, double dt) const;

    Vec3 apply(const ModifierInput& input) const {
        const Vec3 target = differs(input.value, input.last.input) ? unit(input.value - input.last.input) : Vec3{};
        const Vec3 gap = target - input.last.output;
        return input.last.output + gap * shareOf(length(gap), input.frame.dt);
    }

    static constexpr auto fields = FieldList{
        field("speed", &SmoothDelta::speed, "How fast the output follows, as its method says").atLeast(0).step(0.005),
        field("smoothingMethod", &SmoothDelta::smoothingMethod, "What Speed means"),
        field("easingExponent", &SmoothDelta::easingExponent, "The power of the curve")
            .between(0, 100)
            .onlyWhen("smoothingMethod", "interpEaseIn interpEaseOut interpEaseInOut"),
    };
};

} // namespace stirrup
