#include "core/analysis/binding_events.h"

#include <algorithm>

namespace stirrup {

namespace {

/// Given on each tick of a hold, it would undo itself or start over.
bool mustComeOnce(Command command) {
    using enum Command;
    return command == toggleFly || command == toggleView || command == toggleCrouch || command == pause ||
           command == playMontage || command == callAirDrop;
}

} // namespace

bool isContinuous(Command command) {
    using enum Command;
    return command == move || command == moveForward || command == moveWorld || command == ascend || command == look ||
           command == lookUp;
}

std::optional<Command> stopOf(Command command) {
    switch (command) {
    case Command::jump: return Command::stopJumping;
    case Command::sprint: return Command::stopSprinting;
    case Command::crouch: return Command::uncrouch;
    case Command::startAim: return Command::stopAim;
    case Command::startFire: return Command::stopFire;
    default: return std::nullopt;
    }
}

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
    const bool isLevel = command == Command::sprint || command == Command::crouch || command == Command::startAim;
    if (isContinuous(command) || isLevel)
        return TriggerEvent::triggered;
    if (endsSomething(command) && command != Command::removeContext)
        return TriggerEvent::completed;
    if (std::ranges::none_of(timings, &PressTiming::startsEarly))
        return TriggerEvent::started;
    if (mustComeOnce(command) && std::ranges::any_of(timings, &PressTiming::isSteady))
        return TriggerEvent::completed;
    return TriggerEvent::triggered;
}

} // namespace stirrup
