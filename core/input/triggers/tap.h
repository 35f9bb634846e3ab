#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Tap {
    static constexpr std::string_view typeName = "tap";
    static constexpr std::string_view help = "Fires when the key comes up soon after it went down";

    double tapReleaseTimeThreshold = 0.2;
    double actuationThreshold = defaultActuation;
    bool affectedByTimeDilation = false;

    TriggerState update(TriggerCount&, const TriggerInput& input) const {
        if (input.isActuated)
            return lasts(input.held, tapReleaseTimeThreshold) ? TriggerState::none : TriggerState::ongoing;
        return input.endsTap(tapReleaseTimeThreshold) ? TriggerState::triggered : TriggerState::none;
    }

    TriggerProgress progress(const TriggerMemory& memory) const { return {memory.held, tapReleaseTimeThreshold, "s"}; }

    static constexpr auto fields = FieldList{
        field("tapReleaseTimeThreshold", &Tap::tapReleaseTimeThreshold, "A press as long as this is no tap")
            .seconds()
            .atLeast(0),
        actuationField(&Tap::actuationThreshold),
        dilationField(&Tap::affectedByTimeDilation),
    };
};

} // namespace stirrup
