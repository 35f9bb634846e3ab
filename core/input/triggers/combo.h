#pragma once

#include "core/input/trigger_input.h"

#include <algorithm>
#include <vector>

namespace stirrup {

/// Some events of an action, which a combo listens for.
struct ComboEntry {
    AssetRef action;
    std::vector<TriggerEvent> events{TriggerEvent::triggered};

    /// Only the first tick of a run of events counts, so a held key is one press.
    bool fires(std::span<const ActionState> actions) const {
        if (action.index < 0)
            return false;
        const auto hasOne = [&](TriggerEvents had) {
            return std::ranges::any_of(events, [&](TriggerEvent event) { return had.has(event); });
        };
        return hasOne(actions[action.index].lastEvents) && !hasOne(actions[action.index].earlierEvents);
    }

    static constexpr auto fields = FieldList{
        field("action", &ComboEntry::action, "The action to listen to").refersTo("inputAction").required().headline(),
        field("events", &ComboEntry::events, "Which of its events count"),
    };
};

struct ComboStep : ComboEntry {
    double timeToPressKey = 0.5;

    static constexpr auto fields =
        FieldList(ComboEntry::fields,
                  FieldList{
                      field("timeToPressKey", &ComboStep::timeToPressKey, "The longest wait after the step before")
                          .seconds()
                          .atLeast(0),
                  });
};

struct Combo {
    static constexpr std::string_view typeName = "combo";
    static constexpr std::string_view help = "Fires when other actions happen in order. It ignores its own key";

    std::vector<ComboStep> steps;
    std::vector<ComboEntry> cancelActions;

    TriggerState update(TriggerCount& counted, const TriggerInput& input) const {
        if (steps.empty())
            return TriggerState::none;
        counted.advanceTime(input.dt);
        // An edit can remove the awaited step.
        if (counted.count >= std::ssize(steps) || (counted.count > 0 && isBroken(counted, input.actions)))
            counted = {};
        if (steps[counted.count].fires(input.actions))
            counted = {.count = counted.count + 1};
        return counted.finishAt(static_cast<int>(steps.size()));
    }

    bool isBroken(const TriggerCount& counted, std::span<const ActionState> actions) const {
        const ComboStep& awaited = steps[counted.count];
        const auto cancels = [&](const ComboEntry& entry) { return entry.fires(actions); };
        const auto isOutOfTurn = [&](const ComboStep& step) {
            return step.action.index != awaited.action.index && step.fires(actions);
        };
        return exceeds(counted.sinceLast, awaited.timeToPressKey) || std::ranges::any_of(cancelActions, cancels) ||
               std::ranges::any_of(steps, isOutOfTurn);
    }

    TriggerProgress progress(const TriggerMemory& memory) const {
        return {static_cast<double>(memory.counted.count), static_cast<double>(steps.size()), "steps"};
    }

    void check(Checker& checker) const {
        if (steps.empty())
            checker.warning("steps", "empty-combo", "the combo has no steps, so it never fires. Add some.");
    }

    static constexpr auto fields = FieldList{
        field("steps", &Combo::steps, "The actions to do, in order"),
        field("cancelActions", &Combo::cancelActions, "Actions that send the combo back to its start"),
    };
};

} // namespace stirrup
