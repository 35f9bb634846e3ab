#pragma once

#include "core/input/modifier_input.h"
#include "core/math/functions.h"

namespace stirrup {

struct Smooth {
    static constexpr std::string_view typeName = "smooth";
    static constexpr std::string_view help = "Eases toward the input, and back to zero after release";
    static constexpr bool skipsBoolean = true;

    double halfLife = 0.05;

    Vec3 apply(const ModifierInput& input) const {
        const double share = halfLife > 0 ? 1 - math::exp2(-input.frame.dt / halfLife) : 1;
        return input.last.output + (input.value - input.last.output) * share;
    }

    bool isUnfinished(const ModifierMemory& memory) const { return isNonZero(memory.output); }

    static constexpr auto fields = FieldList{
        field("halfLife", &Smooth::halfLife, "The time to cover half of the distance left")
            .seconds()
            .atLeast(0)
            .step(0.001),
    };
};

} // namespace stirrup
