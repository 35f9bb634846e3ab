#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

struct RepeatedTap {
    static constexpr std::string_view typeName = "repeatedTap";
    static constexpr std::string_view help = "Fires after several quick taps, such as a double tap";

    int taps = 2;
    double repeatDelay = 0.5;
    double tapReleaseTimeThreshold = 0.2;
    double actuationThreshold = defaultActuation;
    bool affectedByTimeDilation = false;

    TriggerState update(TriggerCount& counted, const TriggerInput& input) const {
        counted.advanceTime(input.dt);
        if (exceeds(counted.sinceLast, repeatDelay))
            counted = {};
        if (input.isActuated) {
            if (!lasts(input.held, tapReleaseTimeThreshold))
                return TriggerState::ongoing;
            counted = {};
            return TriggerState::none;
        }
        if (input.endsTap(tapReleaseTimeThreshold))
            counted = {.count = counted.count + 1};
        return counted.finishAt(taps);
    }

    TriggerProgress progress(const TriggerMemory& memory) const {
        return {static_cast<double>(memory.counted.count), static_cast<double>(taps), "taps"};
    }

    static constexpr auto fields = FieldList{
        field("taps", &RepeatedTap::taps, "How many taps it takes").atLeast(1),
        field("repeatDelay", &RepeatedTap::repeatDelay, "The longest time from one tap's release to the next")
            .seconds()
            .atLeast(0),
        field("tapReleaseTimeThreshold", &RepeatedTap::tapReleaseTimeThreshold, "A press as long as this is no tap")
            .seconds()
            .atLeast(0),
        actuationField(&RepeatedTap::actuationThreshold),
        dilationField(&RepeatedTap::affectedByTimeDilation),
    };
};

} // namespace stirrup
