#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Hold {
    static constexpr std::string_view typeName = "hold";
    static constexpr std::string_view help = "Fires once the key has been held long enough";

    double holdTimeThreshold = 1;
    bool isOneShot = false;
    double actuationThreshold = defaultActuation;
    bool affectedByTimeDilation = false;

    TriggerState update(TriggerCount& counted, const TriggerInput& input) const {
        if (!input.isActuated) {
            counted.count = 0;
            return TriggerState::none;
        }
        if (isOneShot && counted.count > 0)
            return TriggerState::none;
        if (!lasts(input.held, holdTimeThreshold))
            return TriggerState::ongoing;
        counted.count = 1;
        return TriggerState::triggered;
    }

    TriggerProgress progress(const TriggerMemory& memory) const { return {memory.held, holdTimeThreshold, "s"}; }

    static constexpr auto fields = FieldList{
        field("holdTimeThreshold", &Hold::holdTimeThreshold, "How long to hold before it fires").seconds().atLeast(0),
        field("isOneShot", &Hold::isOneShot, "Fire once, instead of on every tick after the threshold"),
        actuationField(&Hold::actuationThreshold),
        dilationField(&Hold::affectedByTimeDilation),
    };
};

} // namespace stirrup
