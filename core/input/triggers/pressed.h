#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Pressed {
    static constexpr std::string_view typeName = "pressed";
    static constexpr std::string_view help = "Fires once, when the key goes down";

    double actuationThreshold = defaultActuation;

    TriggerState update(TriggerCount&, const TriggerInput& input) const {
        return input.isActuated && !input.wasActuated ? TriggerState::triggered : TriggerState::none;
    }

    static constexpr auto fields = FieldList{
        actuationField(&Pressed::actuationThreshold),
    };
};

} // namespace stirrup
