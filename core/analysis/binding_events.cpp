#include "core/analysis/binding_events.h"

#include <algorithm>

namespace stirrup {

std::vector<PressTiming> timingsOf(const InputDefinitions& input, int action) {
    std::vector<PressTiming> timings;
    // The slot that stands behind the action itself comes last.
    for (int mapping = 0; action >= 0 && mapping < std::ssize(input.mappingSlots); ++mapping)
        if (const MappingSlot& slot = input.mappingSlots[mapping];
            slot.action == action && (slot.context >= 0 || timings.empty()))
            timings.push_back(timingOf(input, mapping));
    return timings;
}

TriggerEvent suitableEvent(Command command, std::span<const PressTiming> timings) {
    using enum CommandKind;
    const CommandKind kind = infoOf(command).kind;
    if (kind == axis || kind == held)
        return TriggerEvent::triggered;
    if (kind == stop)
        return TriggerEvent::completed;
    if (std::ranges::none_of(timings, &PressTiming::startsEarly))
        return TriggerEvent::started;
    if ((kind == once || kind == toggle) && std::ranges::any_of(timings, &PressTiming::isSteady))
        return TriggerEvent::completed;
    return TriggerEvent::triggered;
}

} // namespace stirrup
