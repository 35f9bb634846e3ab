#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

enum class SwizzleOrder { yxz, zyx, xzy, yzx, zxy };

constexpr auto choicesOf(SwizzleOrder) {
    return std::to_array<Choice>({
        {"YXZ", "Swaps X and Y: turns a key into forward"},
        {"ZYX", "Swaps X and Z: turns a key into up"},
        {"XZY", "Swaps Y and Z"},
        {"YZX", "X from Y, Y from Z, Z from X"},
        {"ZXY", "X from Z, Y from X, Z from Y"},
    });
}

struct SwizzleAxis {
    static constexpr std::string_view typeName = "swizzleAxis";
    static constexpr std::string_view help = "Reorders the axes, so that a key can drive Y or Z";
    static constexpr bool skipsBoolean = false;

    SwizzleOrder order = SwizzleOrder::yxz;

    Vec3 apply(const ModifierInput& input) const {
        static constexpr auto orders = choicesOf(SwizzleOrder{});
        const std::string_view source = orders[static_cast<size_t>(order)].name;
        return {input.value[source[0] - 'X'], input.value[source[1] - 'X'], input.value[source[2] - 'X']};
    }

    static constexpr auto fields =
        FieldList{field("order", &SwizzleAxis::order, "The letters name the source of output X, Y and Z")};
};

} // namespace stirrup
