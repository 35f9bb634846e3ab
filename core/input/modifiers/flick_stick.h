#pragma once

#include "core/input/modifier_input.h"
#include "core/math/functions.h"

#include <algorithm>

namespace stirrup {

/// It keeps what is left of the flick in X, that flick's time in Y, and in Z whether the stick is out.
struct FlickStick {
    static constexpr std::string_view typeName = "flickStick";
    static constexpr std::string_view help =
        "Flicks the view to where the stick points, and turns it as the stick goes round. It needs no other modifier";
    static constexpr bool skipsBoolean = true;

    double threshold = 0.9;
    double flickTime = 0.1;
    bool upIsNegative = true;
    double degreesPerUnit = 2.5;

    struct Step {
        double turn = 0;
        Vec3 kept{};
    };

    double bearingOf(const Vec3& stick) const { return math::atan2(stick.x, upIsNegative ? -stick.y : stick.y); }

    Step step(const ModifierInput& input) const {
        constexpr double slack = 0.9; // So that a stick which trembles at the threshold does not flick again.
        const bool wasOut = input.last.kept.z != 0;
        const bool isOut = reaches(length(horizontal(input.value)), wasOut ? threshold * slack : threshold);
        double left = input.last.kept.x;
        double time = input.last.kept.y;
        if (isOut && !wasOut) {
            left += bearingOf(input.value);
            time = flickTime;
        }
        const double dt = input.frame.dt;
        const double timeAfter = time > dt + 1e-9 ? time - dt : 0;
        const double leftAfter = timeAfter > 0 ? left * (timeAfter * timeAfter) / (time * time) : 0; // It eases out.
        const double swept =
            isOut && wasOut ? math::wrapAngle(bearingOf(input.value) - bearingOf(input.last.input)) : 0;
        return {left - leftAfter + swept, {leftAfter, timeAfter, isOut ? 1 : 0}};
    }

    Vec3 apply(const ModifierInput& input) const { return {step(input).turn / degreesPerUnit, 0, 0}; }
    Vec3 remember(const ModifierInput& input) const { return step(input).kept; }
    bool isUnfinished(const ModifierMemory& memory) const { return memory.kept.x != 0; }

    static constexpr auto fields = FieldList{
        field("threshold", &FlickStick::threshold, "How far the stick must be pushed").between(0.05, 1).step(0.005),
        field("flickTime", &FlickStick::flickTime, "How long a flick takes").seconds().between(0, 10).step(0.001),
        field("upIsNegative", &FlickStick::upIsNegative, "As on the right stick. Turn it off for the left"),
        field("degreesPerUnit", &FlickStick::degreesPerUnit,
              "How far an output of 1 turns the view: 2.5 for the look command")
            .degrees()
            .between(0.001, 360)
            .step(0.01),
    };
};

} // namespace stirrup
