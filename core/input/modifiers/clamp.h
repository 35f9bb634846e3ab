#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct Clamp {
    static constexpr std::string_view typeName = "clamp";
    static constexpr std::string_view help = "Keeps each axis within a range";
    static constexpr bool skipsBoolean = true;

    double min = -1;
    double max = 1;

    Vec3 apply(const ModifierInput& input) const { return glm::clamp(input.value, min, max); }

    void check(Checker& checker) const {
        if (max < min)
            checker.error(max == Clamp{}.max ? "min" : "max", "empty-range", "max is below min. Change one of them.");
    }

    static constexpr auto fields = FieldList{
        field("min", &Clamp::min, "The lowest value of each axis"),
        field("max", &Clamp::max, "The highest value of each axis"),
    };
};

} // namespace stirrup
