#include "core/input/input_definitions.h"

#include "core/assets/names.h"

namespace stirrup {
namespace {

template <class Owner>
StackSlot placeStacks(InputDefinitions& definitions, const Owner& owner) {
    const StackSlot slot{owner.modifiers, owner.triggers, definitions.modifierCount, definitions.triggerCount};
    definitions.modifierCount += static_cast<int>(owner.modifiers.size());
    definitions.triggerCount += static_cast<int>(owner.triggers.size());
    return slot;
}

void addMapping(InputDefinitions& definitions, MappingSlot slot) {
    if (slot.action >= 0) {
        for (const auto stack : {slot.stacks.triggers, definitions.actionSlots[slot.action].stacks.triggers}) {
            slot.runsWithoutKey = slot.runsWithoutKey || runsWithoutKey(stack);
            for (const Trigger& trigger : stack)
                if (const auto* chord = std::get_if<ChordAction>(&trigger))
                    slot.chords.push_back(chord->action.index);
        }
    }
    definitions.mappingSlots.push_back(std::move(slot));
}

/// Slots count the mappings of one name within a context. A single key replaces every mapping that has the name
/// itself, but only the first that inherits it from its action: else a pad button would be rebound with the key.
std::vector<Key> keysUnder(const Rebinds& profile, const InputDefinitions& definitions) {
    std::map<std::string, std::span<const std::optional<Key>>> rebound;
    for (const auto& entry : profile.keys)
        rebound[foldName(entry.first)] = entry.second;

    std::vector<Key> keys;
    for (const auto& context : definitions.contexts) {
        std::map<std::string, size_t> slotsUsed;
        for (const Mapping& mapping : context->mappings) {
            keys.push_back(mapping.key);
            const bool inherits = mapping.rebindName.empty();
            const auto found = rebound.find(foldName(rebindNameOf(mapping, definitions)));
            if (found == rebound.end() || found->first.empty())
                continue;
            const size_t slot = !inherits && found->second.size() == 1 ? 0 : slotsUsed[found->first]++;
            if (slot < found->second.size())
                keys.back() = found->second[slot].value_or(mapping.key);
        }
    }
    return keys;
}

} // namespace

std::string_view rebindNameOf(const Mapping& mapping, const InputDefinitions& definitions) {
    const bool inherits = mapping.rebindName.empty() && mapping.action.index >= 0;
    return inherits ? definitions.actions[mapping.action.index]->rebindName : mapping.rebindName;
}

void layOut(InputDefinitions& definitions) {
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

    for (const auto& profile : definitions.profiles)
        definitions.profileKeys.push_back(keysUnder(*profile.asset, definitions));
}

} // namespace stirrup
