#include "core/input/mapping_list.h"
#include "core/assets/names.h"

namespace stirrup {
namespace {

void dropMapping(InputInstance& input, const InputDefinitions& definitions, int index) {
    input.mappings[index] = {};
    resetStacks(input, definitions.mappingSlots[index].stacks);
}

/// The context whose mappings stand for an active one's: itself, unless it has an override for the player's profile.
int contextInUse(const InputInstance& input, const InputDefinitions& definitions, const ActiveContext& active) {
    if (input.profile >= 0)
        for (const ProfileOverride& other : definitions.contexts[active.context]->profileOverrides)
            if (other.context.index >= 0 && sameName(other.profile, definitions.profiles[input.profile]->keyProfile))
                return other.context.index;
    return active.context;
}

/// Adds one context's mappings, and returns the keys that it consumes.
KeyState::Keys listContext(InputInstance& input, const InputDefinitions& definitions, const ActiveContext& active,
                           const KeyState::Keys& consumed, InputLog* log) {
    KeyState::Keys consumes;
    const int context = contextInUse(input, definitions, active);
    const int first = definitions.firstMapping[context];
    const auto isOfIt = [&](int listed) { return definitions.mappingSlots[listed].context == context; };
    if (input.profile >= 0 && std::ranges::any_of(input.list, isOfIt)) // It is active, and also another's override.
        return consumes;
    for (int index = first; index < first + std::ssize(definitions.contexts[context]->mappings); ++index) {
        const MappingSlot& slot = definitions.mappingSlots[index];
        const Key key = keyUnder(input, definitions, index);
        if (slot.action < 0 || consumed[indexOf(key)]) {
            if (log && slot.action >= 0)
                log->notes.push_back(
                    {InputLog::Note::Kind::consumed, index, *std::ranges::find_if(input.list, [&](int other) {
                         return input.mappings[other].key == key &&
                                consumesItsKey(definitions.mappingSlots[other], definitions);
                     })});
            dropMapping(input, definitions, index);
            continue;
        }
        const InputAction& action = *definitions.actions[slot.action].asset;
        MappingState& mapping = input.mappings[index];
        if (!mapping.isListed || mapping.key != key) {
            dropMapping(input, definitions, index);
            mapping.key = key;
            mapping.isListed = true;
            mapping.sitsOut = action.valueType == ValueType::boolean && input.keys.wasDown[indexOf(key)] &&
                              active.ignoreHeldKeys.value_or(input.ignoreHeldKeys);
        }
        input.list.push_back(index);
        if (consumesItsKey(slot, definitions) && key != Key::None)
            consumes.set(indexOf(key));
    }
    return consumes;
}

} // namespace

const ActiveContext* nextByPriority(const InputInstance& input, const ActiveContext* previous) {
    // A search and not a sort: few contexts are active, and a stable sort would allocate.
    const auto comesBefore = [](const ActiveContext* a, const ActiveContext* b) {
        return a->priority != b->priority ? a->priority > b->priority : a < b;
    };
    const ActiveContext* next = nullptr;
    for (const ActiveContext& active : input.contexts)
        if ((!previous || comesBefore(previous, &active)) && (!next || comesBefore(&active, next)))
            next = &active;
    return next;
}

bool consumesItsKey(const MappingSlot& slot, const InputDefinitions& definitions) {
    return definitions.actions[slot.action]->consumeInput && slot.chords.empty() && !slot.hasChordAtPress;
}

void rebuildList(InputInstance& input, const InputDefinitions& definitions, InputLog* log) {
    for (const int index : input.list) {
        const int context = definitions.mappingSlots[index].context;
        const auto usesIt = [&](const ActiveContext& active) {
            return contextInUse(input, definitions, active) == context;
        };
        if (context >= 0 && std::ranges::none_of(input.contexts, usesIt))
            dropMapping(input, definitions, index);
    }

    input.list.clear();
    KeyState::Keys consumed;
    for (const ActiveContext* active = nullptr; (active = nextByPriority(input, active)) != nullptr;)
        consumed |= listContext(input, definitions, *active, consumed, log);
    for (size_t action = 0; action < input.fedKeys.size(); ++action)
        if (input.fedKeys[action].isUsed)
            input.list.push_back(definitions.actionSlots[action].fedMapping);

    std::fill(input.isNamedByChord.begin(), input.isNamedByChord.end(), false);
    for (const int index : input.list)
        for (const int action : definitions.mappingSlots[index].chords)
            if (action >= 0)
                input.isNamedByChord[action] = true;

    for (ActiveContext& active : input.contexts)
        active.ignoreHeldKeys.reset();
    input.ignoreHeldKeys = true;
    input.isListStale = false;
}

} // namespace stirrup
