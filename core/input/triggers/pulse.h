#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct Pulse {
    static constexpr std::string_view typeName = "pulse";
    static constexpr std::string_view help = "Fires again and again while the key is held";

    double interval = 1;
    bool triggerOnStart = true;
    int triggerLimit = 0;
    double actuationThreshold = defaultActuation;
    bool affectedByTimeDilation = false;

    TriggerState update(TriggerCount& counted, const TriggerInput& input) const {
        if (!input.isActuated) {
            counted.count = 0;
            return TriggerState::none;
        }
        if (triggerLimit > 0 && counted.count >= triggerLimit)
            return TriggerState::none;
        if (!exceeds(input.held, nextPulseTime(counted)))
            return TriggerState::ongoing;
        ++counted.count;
        return TriggerState::triggered;
    }

    double nextPulseTime(const TriggerCount& counted) const {
        return interval * (counted.count + (triggerOnStart ? 0 : 1));
    }

    TriggerProgress progress(const TriggerMemory& memory) const {
        return {memory.isActuated ? memory.held - nextPulseTime(memory.counted) + interval : 0, interval, "s"};
    }

    static constexpr auto fields = FieldList{
        field("interval", &Pulse::interval, "The time between pulses").seconds().atLeast(0.001),
        field("triggerOnStart", &Pulse::triggerOnStart, "Fire on the press too, not only after the first interval"),
        field("triggerLimit", &Pulse::triggerLimit, "The most pulses for one press; 0 is no limit").atLeast(0),
        actuationField(&Pulse::actuationThreshold),
        dilationField(&Pulse::affectedByTimeDilation),
    };
};

} // namespace stirrup
