#include "core/input/input_definitions.h"

#include "core/assets/names.h"

namespace stirrup {
namespace {

template <class Owner>
StackSlot placeStacks(InputDefinitions& definitions, const Owner& owner) {
    const StackSlot slot{owner.modifiers, owner.triggers, definitions.modifierCount, definitions.triggerCount,
                         findIn<ToggleTrigger>(std::span(owner.triggers))};
    definitions.modifierCount += static_cast<int>(owner.modifiers.size());
    definitions.triggerCount += static_cast<int>(owner.triggers.size());
    return slot;
}

void addMapping(InputDefinitions& definitions, MappingSlot slot) {
    if (slot.action >= 0) {
        for (const auto stack : {slot.stacks.triggers, definitions.actionSlots[slot.action].stacks.triggers}) {
            slot.runsWithoutKey = slot.runsWithoutKey || runsWithoutKey(stack);
            for (const Trigger& trigger : stack) {
                const auto* chord = std::get_if<ChordAction>(&trigger);
                if (chord && chord->onlyAtPress && stack.data() == slot.stacks.triggers.data())
                    slot.hasChordAtPress = true;
                else if (chord && std::ranges::count(slot.chords, chord->action.index) == 0)
                    slot.chords.push_back(chord->action.index);
            }
        }
    }
    definitions.mappingSlots.push_back(std::move(slot));
}

/// Mappings in different contexts share a slot if they have the same key, so one rebind covers them all.
void findRebindSlots(InputDefinitions& definitions) {
    std::map<std::string, int> slotCounts;
    std::map<std::pair<std::string, Key>, size_t> known;
    for (size_t context = 0; context < definitions.contexts.size(); ++context) {
        int index = definitions.firstMapping[context];
        for (const Mapping& mapping : definitions.contexts[context]->mappings) {
            const InputAction* action =
                mapping.action.index >= 0 ? definitions.actions[mapping.action.index].asset.get() : nullptr;
            const bool isInherited = mapping.rebindName.empty();
            const std::string& name = isInherited && action ? action->rebindName : mapping.rebindName;
            if (const std::string folded = name.empty() ? name : foldName(name);
                action && !folded.empty() && !sameName(name, noRebindName)) {
                const auto [slot, isNew] = known.try_emplace({folded, mapping.key}, definitions.rebindSlots.size());
                if (isNew)
                    definitions.rebindSlots.push_back(
                        {name, slotCounts[folded]++, isInherited, mapping.key, action->valueType});
                definitions.rebindSlots[slot->second].mappings.push_back(index);
            }
            ++index;
        }
    }
}

std::vector<Key> keysUnder(const Rebinds& profile, const InputDefinitions& definitions) {
    std::vector<Key> keys;
    keys.reserve(definitions.mappingSlots.size());
    for (const MappingSlot& slot : definitions.mappingSlots)
        keys.push_back(slot.key);
    for (const RebindSlot& slot : definitions.rebindSlots)
        for (const int mapping : slot.mappings)
            keys[mapping] = reboundKey(profile, slot).value_or(slot.defaultKey);
    return keys;
}

} // namespace

std::optional<Key> reboundKey(const Rebinds& profile, const RebindSlot& slot) {
    for (const auto& [name, keys] : profile.keys) {
        const int place = !slot.isInherited && keys.size() == 1 ? 0 : slot.place;
        if (sameName(name, slot.name) && place < std::ssize(keys))
            return keys[place];
    }
    return std::nullopt;
}

void layOut(InputDefinitions& definitions) {
    size_t slotCount = definitions.actions.size();
    for (const auto& context : definitions.contexts)
        slotCount += context->mappings.size();
    definitions.mappingSlots.reserve(slotCount);
    definitions.actionSlots.reserve(definitions.actions.size());
    for (const auto& action : definitions.actions)
        definitions.actionSlots.push_back({placeStacks(definitions, *action.asset)});

    for (int context = 0; context < std::ssize(definitions.contexts); ++context) {
        definitions.firstMapping.push_back(static_cast<int>(definitions.mappingSlots.size()));
        for (const Mapping& mapping : definitions.contexts[context]->mappings)
            addMapping(definitions, {placeStacks(definitions, mapping), mapping.key, mapping.action.index, context});
    }

    for (int action = 0; action < std::ssize(definitions.actions); ++action) {
        definitions.actionSlots[action].fedMapping = static_cast<int>(definitions.mappingSlots.size());
        addMapping(definitions, {.action = action});
    }

    findRebindSlots(definitions);
    for (const auto& profile : definitions.profiles)
        definitions.profileKeys.push_back(keysUnder(*profile.asset, definitions));
}

} // namespace stirrup
