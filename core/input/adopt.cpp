#include "core/input/input_instance.h"

namespace stirrup {
namespace {

/// The nth entry of a type takes over from the old stack's nth of that type, so reordering loses nothing.
template <class Entry, class Memory>
void carryStack(std::span<const Entry> old, std::span<const Memory> oldMemory, std::span<const Entry> now,
                std::span<Memory> memory) {
    std::array<size_t, std::variant_size_v<Entry>> searchFrom{};
    for (size_t i = 0; i < now.size(); ++i) {
        size_t& from = searchFrom[now[i].index()];
        while (from < old.size() && old[from].index() != now[i].index())
            ++from;
        if (from < old.size())
            memory[i] = oldMemory[from++];
    }
}

template <class Owner>
bool haveSameStacks(const Owner& a, const Owner& b) {
    const auto isSameType = [](const auto& one, const auto& other) { return one.index() == other.index(); };
    return std::ranges::equal(a.modifiers, b.modifiers, isSameType) &&
           std::ranges::equal(a.triggers, b.triggers, isSameType);
}

/// Whether only values have changed, as in a drag, so that all state can stay where it is.
bool haveSameLayout(const InputDefinitions& old, const InputDefinitions& now) {
    const auto areAlike = [](const auto& before, const auto& after, auto isAlike) {
        return std::ranges::equal(before, after, [&](const auto& a, const auto& b) {
            return a.name == b.name && (a.asset == b.asset || isAlike(*a.asset, *b.asset));
        });
    };
    const auto isSameMapping = [](const Mapping& a, const Mapping& b) {
        return a.key == b.key && a.action.index == b.action.index && haveSameStacks(a, b);
    };
    return areAlike(old.profiles, now.profiles, [](const Rebinds&, const Rebinds&) { return true; }) &&
           areAlike(old.actions, now.actions,
                    [](const InputAction& a, const InputAction& b) {
                        return a.valueType == b.valueType && haveSameStacks(a, b);
                    }) &&
           areAlike(old.contexts, now.contexts, [&](const MappingContext& a, const MappingContext& b) {
               return a.registration == b.registration && std::ranges::equal(a.mappings, b.mappings, isSameMapping);
           });
}

struct Adoption {
    const InputInstance& before;
    const InputDefinitions& old;
    const InputDefinitions& now;
    InputInstance after = makeInputInstance(now);
    std::vector<int> newAction = matchByName(old.actions, now.actions);

    bool keepsType(int oldAction) const {
        return newAction[oldAction] >= 0 &&
               old.actions[oldAction]->valueType == now.actions[newAction[oldAction]]->valueType;
    }

    void carryStacks(const StackSlot& from, const StackSlot& to) {
        carryStack(from.modifiers, modifierMemory(before, from), to.modifiers, modifierMemory(after, to));
        carryStack(from.triggers, triggerMemory(before, from), to.triggers, triggerMemory(after, to));
    }

    void carryActions() {
        for (int from = 0; from < std::ssize(old.actions); ++from) {
            const int to = newAction[from];
            if (to < 0)
                continue;
            after.actions[to] = before.actions[from];
            after.fedKeys[to] = before.fedKeys[from];
            if (keepsType(from)) {
                carryStacks(old.actionSlots[from].stacks, now.actionSlots[to].stacks);
                after.mappings[now.actionSlots[to].fedMapping] = before.mappings[old.actionSlots[from].fedMapping];
            } else {
                after.actions[to].isInterrupted = true;
            }
        }
    }

    /// A mapping has no name: it is the same one if it has the same key and action.
    void carryMappings(int oldContext, int context) {
        std::multimap<std::pair<Key, int>, int> oldMappings;
        for (int i = 0; i < std::ssize(old.contexts[oldContext]->mappings); ++i) {
            const int from = old.firstMapping[oldContext] + i;
            const MappingSlot& slot = old.mappingSlots[from];
            if (before.mappings[from].isListed && keepsType(slot.action))
                oldMappings.emplace(std::pair(slot.key, newAction[slot.action]), from);
        }
        for (int i = 0; i < std::ssize(now.contexts[context]->mappings); ++i) {
            const int to = now.firstMapping[context] + i;
            const std::pair identity(now.mappingSlots[to].key, now.mappingSlots[to].action);
            const auto found = oldMappings.lower_bound(identity);
            if (found == oldMappings.end() || found->first != identity)
                continue;
            after.mappings[to] = before.mappings[found->second];
            after.list.push_back(to);
            carryStacks(old.mappingSlots[found->second].stacks, now.mappingSlots[to].stacks);
            oldMappings.erase(found);
        }
    }

    void carryContexts() {
        const std::vector<int> newContext = matchByName(old.contexts, now.contexts);
        for (size_t from = 0; from < old.contexts.size(); ++from)
            if (newContext[from] >= 0)
                carryMappings(static_cast<int>(from), newContext[from]);
        for (ActiveContext active : before.contexts) {
            active.context = newContext[active.context];
            if (active.context < 0)
                continue;
            if (now.contexts[active.context]->registration == Registration::untracked)
                active.registrations = 1;
            after.contexts.push_back(active);
        }
    }
};

} // namespace

void adopt(InputInstance& input, const InputDefinitions& old, const InputDefinitions& now) {
    if (haveSameLayout(old, now)) {
        input.isListStale = true; // What is consumed, chorded or rebound may have changed.
        return;
    }
    Adoption adoption{input, old, now};
    adoption.carryActions();
    adoption.carryContexts();
    InputInstance& after = adoption.after;
    after.keys = input.keys;
    after.ignoreHeldKeys = input.ignoreHeldKeys;
    useProfile(after, input.profile >= 0 ? matchByName(old.profiles, now.profiles)[input.profile] : -1);
    input = std::move(after);
}

} // namespace stirrup
