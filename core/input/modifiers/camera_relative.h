#pragma once

#include "core/input/modifier_input.h"
#include "core/math/functions.h"

namespace stirrup {

struct CameraRelative {
    static constexpr std::string_view typeName = "cameraRelative";
    static constexpr std::string_view help = "Turns (right, forward) by the camera's yaw into the world's X and Y";
    static constexpr bool skipsBoolean = true;

    Vec3 apply(const ModifierInput& input) const {
        return math::Yaw(input.frame.cameraYaw).turn({input.value.y, input.value.x, input.value.z});
    }

    static constexpr FieldList<> fields{};
};

} // namespace stirrup
