#include "core/input/input_instance.h"

namespace stirrup {

InputInstance makeInputInstance(const InputDefinitions& definitions) {
    InputInstance input;
    input.contexts.reserve(definitions.contexts.size());
    input.list.reserve(definitions.mappingSlots.size());
    input.isNamedByChord.resize(definitions.actions.size());
    input.actions.resize(definitions.actions.size());
    input.fedKeys.resize(definitions.actions.size());
    input.tallies.resize(definitions.actions.size());
    input.mappings.resize(definitions.mappingSlots.size());
    input.modifiers.resize(definitions.modifierCount);
    input.triggers.resize(definitions.triggerCount);
    return input;
}

void addContext(InputInstance& input, const InputDefinitions& definitions, int context, int priority,
                bool ignoreHeldKeys) {
    if (context < 0)
        return;
    const auto active = std::ranges::find(input.contexts, context, &ActiveContext::context);
    if (active == input.contexts.end()) {
        input.contexts.push_back({context, priority, 1, ignoreHeldKeys});
    } else {
        const bool isCounted = definitions.contexts[context]->registration == Registration::counted;
        *active = {context, priority, isCounted ? active->registrations + 1 : 1, ignoreHeldKeys};
    }
    input.isListStale = true;
    input.ignoreHeldKeys = input.ignoreHeldKeys && ignoreHeldKeys;
}

void removeContext(InputInstance& input, int context, bool ignoreHeldKeys) {
    const auto active = std::ranges::find(input.contexts, context, &ActiveContext::context);
    if (active == input.contexts.end() || --active->registrations > 0)
        return;
    input.contexts.erase(active);
    input.isListStale = true;
    input.ignoreHeldKeys = input.ignoreHeldKeys && ignoreHeldKeys;
}

void feedAction(InputInstance& input, int action, const Vec3& value) {
    if (action < 0)
        return;
    FedKey& key = input.fedKeys[action];
    input.isListStale = input.isListStale || !key.isUsed;
    key.isUsed = true;
    if (!isNonZero(key.given) && isNonZero(value))
        key.pressedSinceTick = value;
    key.given = value;
}

void useProfile(InputInstance& input, int profile) {
    input.profile = profile;
    input.isListStale = true;
}

int priorityAboveAll(const InputInstance& input) {
    int priority = 0;
    for (const ActiveContext& active : input.contexts)
        priority = std::max(priority, active.priority + 1);
    return priority;
}

void resetStacks(InputInstance& input, const StackSlot& slot) {
    std::ranges::fill(modifierMemory(input, slot), ModifierMemory{});
    std::ranges::fill(triggerMemory(input, slot), TriggerMemory{});
}

} // namespace stirrup
