#pragma once

#include "core/input/modifier_input.h"

#include <algorithm>

namespace stirrup {

/// It keeps the time that the stick has been at its edge, in X.
struct LookAcceleration {
    static constexpr std::string_view typeName = "lookAcceleration";
    static constexpr std::string_view help =
        "Turns faster the longer a stick stays at its edge. Put it after the dead zone and before any scaling";
    static constexpr bool skipsBoolean = true;

    double threshold = 0.9;
    double delay = 0.1;
    double rampTime = 0.4;
    Vec2 boost{2, 1};

    Vec3 remember(const ModifierInput& input) const {
        const double time = std::min(input.last.kept.x + input.frame.dt, largestNumber);
        return {reaches(length(input.value), threshold) ? time : 0, 0, 0};
    }

    /// By the mean over the tick, so that the turn is the same at any rate.
    Vec3 apply(const ModifierInput& input) const {
        const double now = remember(input).x;
        const double share = now > 0 ? (boostedTimeBy(now) - boostedTimeBy(input.last.kept.x)) / input.frame.dt : 0;
        return input.value * Vec3(1.0 + (boost - 1.0) * share, 1);
    }

    /// The time at full boost that a hold is worth.
    double boostedTimeBy(double held) const {
        const double since = std::max(held - delay, 0.0);
        return since < rampTime ? since * since / (2 * rampTime) : since - rampTime / 2;
    }

    static constexpr auto fields = FieldList{
        field("threshold", &LookAcceleration::threshold, "How far the stick must be pushed").atLeast(0).step(0.005),
        field("delay", &LookAcceleration::delay, "How long it must stay there first").seconds().between(0, 60),
        field("rampTime", &LookAcceleration::rampTime, "How long the boost then takes to build")
            .seconds()
            .between(0, 60),
        field("boost", &LookAcceleration::boost, "What X and Y are multiplied by in the end")
            .between(0, 100)
            .step(0.01),
    };
};

} // namespace stirrup
