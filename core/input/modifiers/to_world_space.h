#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct ToWorldSpace {
    static constexpr std::string_view typeName = "toWorldSpace";
    static constexpr std::string_view help = "Turns a stick's up into the world's forward, for moveWorld";
    static constexpr bool skipsBoolean = true;

    Vec3 apply(const ModifierInput& input) const {
        const Vec3& value = input.value;
        if (input.valueType == ValueType::axis3d)
            return {value.z, value.x, value.y};
        return input.valueType == ValueType::axis2d ? Vec3(value.y, value.x, 0) : value;
    }

    static constexpr FieldList<> fields{};
};

} // namespace stirrup
