#pragma once

#include "core/input/modifier_input.h"
#include "core/math/functions.h"

namespace stirrup {

struct ResponseCurveExponential {
    static constexpr std::string_view typeName = "responseCurveExponential";
    static constexpr std::string_view help = "Raises each axis to a power, keeping its sign";
    static constexpr bool skipsBoolean = true;

    Vec3 curveExponent{1, 1, 1};

    Vec3 apply(const ModifierInput& input) const {
        Vec3 output = input.value;
        for (int axis = 0; axis < 3; ++axis)
            if (output[axis] != 0 && curveExponent[axis] != 1)
                output[axis] = std::copysign(math::pow(std::abs(output[axis]), curveExponent[axis]), output[axis]);
        return output;
    }

    static constexpr auto fields = FieldList{
        field("curveExponent", &ResponseCurveExponential::curveExponent,
              "For X, Y and Z. Above 1 gives finer control near the centre")
            .atLeast(0),
    };
};

} // namespace stirrup
