#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct Negate {
    static constexpr std::string_view typeName = "negate";
    static constexpr std::string_view help = "Flips the sign of the chosen axes";
    static constexpr bool skipsBoolean = false;

    bool x = true;
    bool y = true;
    bool z = true;

    Vec3 apply(const ModifierInput& input) const { return input.value * Vec3(x ? -1 : 1, y ? -1 : 1, z ? -1 : 1); }

    static constexpr auto fields = FieldList{
        field("x", &Negate::x, "Flip X"),
        field("y", &Negate::y, "Flip Y"),
        field("z", &Negate::z, "Flip Z"),
    };
};

} // namespace stirrup
