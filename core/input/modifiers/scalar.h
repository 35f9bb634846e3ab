#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct Scalar {
    static constexpr std::string_view typeName = "scalar";
    static constexpr std::string_view help = "Multiplies each axis: a sensitivity";
    static constexpr bool skipsBoolean = true;

    Vec3 scalar{1, 1, 1};

    Vec3 apply(const ModifierInput& input) const { return input.value * scalar; }

    static constexpr auto fields = FieldList{field("scalar", &Scalar::scalar, "The factor for X, Y and Z")};
};

} // namespace stirrup
