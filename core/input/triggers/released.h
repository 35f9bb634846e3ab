#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Released {
    static constexpr std::string_view typeName = "released";
    static constexpr std::string_view help = "Fires once, when the key comes up";

    double actuationThreshold = defaultActuation;

    TriggerState update(TriggerCount&, const TriggerInput& input) const {
        if (input.isActuated)
            return TriggerState::ongoing;
        return input.wasActuated ? TriggerState::triggered : TriggerState::none;
    }

    static constexpr auto fields = FieldList{
        actuationField(&Released::actuationThreshold),
    };
};

} // namespace stirrup
