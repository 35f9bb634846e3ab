#include "core/analysis/press_timing.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

template <class... Types>
bool isTriggerOf(const Trigger* trigger) {
    return (std::holds_alternative<Types>(*trigger) || ...);
}

PressTiming timingOfOne(const Trigger& trigger) {
    using enum PressTiming::Kind;
    if (const auto* tapped = std::get_if<Tap>(&trigger))
        return {tap, tapped->tapReleaseTimeThreshold, false, "tapReleaseTimeThreshold", true, true};
    if (const auto* held = std::get_if<Hold>(&trigger))
        return {hold, held->holdTimeThreshold, false, "holdTimeThreshold", held->isOneShot, true, !held->isOneShot};
    if (const auto* held = std::get_if<HoldAndRelease>(&trigger))
        return {hold, held->holdTimeThreshold, false, "holdTimeThreshold", true, true};
    if (isTriggerOf<RepeatedTap, Combo>(&trigger))
        return {.kind = other, .startsEarly = true};
    if (isTriggerOf<Pulse>(&trigger))
        return {.startsEarly = true, .endsCanceled = true};
    if (isTriggerOf<Pressed, Released>(&trigger))
        return {.isBrief = true, .startsEarly = isTriggerOf<Released>(&trigger)};
    return {.isSteady = true};
}

/// Any one of several triggers fires the mapping, so the one that takes the most presses stands for them.
PressTiming eitherOf(const PressTiming& a, const PressTiming& b) {
    using enum PressTiming::Kind;
    PressTiming both{.kind = other};
    if (a.kind == onAnyPress || b.kind == onAnyPress)
        both.kind = onAnyPress;
    else if (a.kind == b.kind)
        both = (a.threshold < b.threshold) == (a.kind == hold) ? a : b;
    both.isBrief = false;
    both.startsEarly = a.startsEarly || b.startsEarly;
    both.isSteady = a.isSteady || b.isSteady;
    both.endsCanceled = true;
    return both;
}

} // namespace

std::vector<const Trigger*> ownTriggers(std::span<const Trigger> stack) {
    std::vector<const Trigger*> own;
    for (const Trigger& trigger : stack)
        if (firesByItself(trigger))
            own.push_back(&trigger);
    return own;
}

PressTiming timingOf(const InputDefinitions& input, int mapping) {
    const MappingSlot& slot = input.mappingSlots[mapping];
    // A Down on the mapping only says how far its key must travel.
    const bool isOnMapping = !std::ranges::all_of(ownTriggers(slot.stacks.triggers), isTriggerOf<Down>);
    const auto stack = isOnMapping ? slot.stacks.triggers : input.actionSlots[slot.action].stacks.triggers;
    std::vector<const Trigger*> triggers = ownTriggers(stack);
    // Beside another trigger, a Released is how a game hears that the key came up. The other says when it begins.
    const bool firesTwice =
        !std::ranges::all_of(triggers, isTriggerOf<Released>) && std::erase_if(triggers, isTriggerOf<Released>) > 0;

    PressTiming timing{.isSteady = true};
    for (const Trigger* trigger : triggers) {
        PressTiming one = timingOfOne(*trigger);
        one.isOnMapping = isOnMapping;
        one.field = fmt::format("/triggers/{}/{}", trigger - stack.data(), one.field);
        timing = trigger == triggers.front() ? one : eitherOf(timing, one);
    }
    timing.isBrief = timing.isBrief && isOnMapping && !firesTwice;
    timing.firesTwice = firesTwice;
    if (slot.stacks.toggle ||
        input.actionSlots[slot.action].stacks.toggle) { // It starts, lasts and ends like a plain key.
        timing.isBrief = timing.startsEarly = timing.endsCanceled = false;
        timing.isSteady = true;
    }
    return timing;
}

bool areTapAndHold(const PressTiming& a, const PressTiming& b) {
    const auto areInOrder = [](const PressTiming& tap, const PressTiming& hold) {
        return tap.kind == PressTiming::Kind::tap && hold.kind == PressTiming::Kind::hold &&
               !exceeds(tap.threshold, hold.threshold);
    };
    return areInOrder(a, b) || areInOrder(b, a);
}

} // namespace stirrup
