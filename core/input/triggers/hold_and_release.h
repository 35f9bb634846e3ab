#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct HoldAndRelease {
    static constexpr std::string_view typeName = "holdAndRelease";
    static constexpr std::string_view help = "Fires when the key comes up, if it was held long enough";

    double holdTimeThreshold = 0.5;
    double actuationThreshold = defaultActuation;
    bool affectedByTimeDilation = false;

    TriggerState update(TriggerCount&, const TriggerInput& input) const {
        if (input.isActuated)
            return TriggerState::ongoing;
        const bool fires = input.wasActuated && lasts(input.lastHeld + input.dt, holdTimeThreshold);
        return fires ? TriggerState::triggered : TriggerState::none;
    }

    TriggerProgress progress(const TriggerMemory& memory) const { return {memory.held, holdTimeThreshold, "s"}; }

    static constexpr auto fields = FieldList{
        field("holdTimeThreshold", &HoldAndRelease::holdTimeThreshold, "How long to hold before a release counts")
            .seconds()
            .atLeast(0),
        actuationField(&HoldAndRelease::actuationThreshold),
        dilationField(&HoldAndRelease::affectedByTimeDilation),
    };
};

} // namespace stirrup
