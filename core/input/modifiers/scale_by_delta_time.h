#pragma once

#include "core/input/modifier_input.h"

namespace stirrup {

struct ScaleByDeltaTime {
    static constexpr std::string_view typeName = "scaleByDeltaTime";
    static constexpr std::string_view help =
        "Multiplies by the tick's length, so a stick turns equally fast at any rate";
    static constexpr bool skipsBoolean = true;

    Vec3 apply(const ModifierInput& input) const { return input.value * input.frame.dt; }

    static constexpr FieldList<> fields{};
};

} // namespace stirrup
