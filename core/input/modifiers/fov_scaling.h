#pragma once

#include "core/input/modifier_input.h"
#include "core/math/functions.h"

namespace stirrup {

struct FovScaling {
    static constexpr std::string_view typeName = "fovScaling";
    static constexpr std::string_view help = "Scales with the camera's field of view, so aiming slows when zoomed in";
    static constexpr bool skipsBoolean = false;

    double fovScale = 1;

    Vec3 apply(const ModifierInput& input) const {
        return input.value * (fovScale * math::tan(input.frame.fieldOfView / 2) / math::tan(40));
    }

    static constexpr auto fields =
        FieldList{field("fovScale", &FovScaling::fovScale, "The factor at a field of view of 80°")};
};

} // namespace stirrup
