#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

/// Like a chord, it has no state of its own to add: it acts on what the rest of its stack comes to.
struct ToggleTrigger {
    static constexpr std::string_view typeName = "toggle";
    static constexpr std::string_view help = "One press switches it on, and the next switches it off";

    double actuationThreshold = defaultActuation;
    AssetRef until;

    bool isEndedIn(std::span<const ActionState> actions) const {
        if (until.index < 0)
            return false;
        const TriggerEvents& events = actions[until.index].lastEvents;
        return events.has(TriggerEvent::completed) || events.has(TriggerEvent::canceled);
    }

    static constexpr auto fields = FieldList{
        actuationField(&ToggleTrigger::actuationThreshold),
        field("until", &ToggleTrigger::until,
              "It also switches off when this action ends, as a sprint does with moving")
            .refersTo("inputAction"),
    };
};

} // namespace stirrup
