#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Down {
    static constexpr std::string_view typeName = "down";
    static constexpr std::string_view help = "Fires on every tick while the key is down";

    double actuationThreshold = defaultActuation;

    TriggerState update(TriggerCount&, const TriggerInput& input) const {
        return input.isActuated ? TriggerState::triggered : TriggerState::none;
    }

    static constexpr auto fields = FieldList{
        actuationField(&Down::actuationThreshold),
    };
};

} // namespace stirrup
