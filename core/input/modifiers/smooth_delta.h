#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct SmoothDelta {
    static constexpr std::string_view typeName = "smoothDelta";
    static constexpr std::string_view help = "Gives the direction in which the input is changing, smoothed";
    static constexpr bool skipsBoolean = true;

    double speed = 0.5;

    Vec3 apply(const ModifierInput& input) const {
        const Vec3 target = differs(input.value, input.last.input) ? unit(input.value - input.last.input) : Vec3{};
        return input.last.output + (target - input.last.output) * speed;
    }

    static constexpr auto fields = FieldList{
        field("speed", &SmoothDelta::speed, "The fraction of the way that the output moves each tick").between(0, 1),
    };
};

} // namespace stirrup
