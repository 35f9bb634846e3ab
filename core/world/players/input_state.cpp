#include "core/world/players/input_state.h"

#include "core/assets/canonical.h"
#include "core/assets/json_reader.h"

#include <algorithm>
#include <set>

namespace stirrup {

namespace {

void visitTriggerState(StateVisitor& v, TriggerState& state) {
    v.choice("state", state, {"none", "ongoing", "triggered"});
}

void visitEvents(StateVisitor& v, std::string_view name, TriggerEvents& events) {
    static constexpr auto kinds = choicesOf(TriggerEvent{});
    v.group(name, [&] {
        for (size_t index = 0; index < kinds.size(); ++index) {
            const auto event = static_cast<TriggerEvent>(index);
            v.bit(kinds[index].name, events.has(event),
                  [&](bool has) { has ? events.add(event) : events.remove(event); });
        }
    });
}

void visitLatch(StateVisitor& v, Latch& latch) {
    v.flag("isToggledOn", latch.isOn);
    v.flag("wasTogglePressed", latch.wasPressed);
}

void visitKey(StateVisitor& v, std::string_view name, Key& key) {
    int index = indexOf(key) - 1;
    v.reference(name, index, choicesOf(Key{}).subspan(1));
    if (index != indexOf(key) - 1)
        key = static_cast<Key>(index + 1);
}

/// By their types, as `adopt` matches them.
template <class Entry>
std::vector<std::string> namesOfStack(std::span<const Entry> stack) {
    std::vector<std::string_view> types(stack.size());
    std::ranges::transform(stack, types.begin(), [](const Entry& entry) { return typeNameOf(entry); });
    return uniqueNames(types);
}

void visitStacks(StateVisitor& v, InputInstance& input, const StackSlot& slot) {
    v.each("modifiers", namesOfStack(slot.modifiers), [&](int index) {
        v.vector("input", modifierMemory(input, slot)[index].input);
        v.vector("output", modifierMemory(input, slot)[index].output);
        v.vector("kept", modifierMemory(input, slot)[index].kept);
    });
    v.each("triggers", namesOfStack(slot.triggers), [&](int index) {
        TriggerMemory& memory = triggerMemory(input, slot)[index];
        visitTriggerState(v, memory.state);
        v.flag("isActuated", memory.isActuated);
        v.number("held", memory.held);
        v.count("count", memory.counted.count);
        v.number("sinceLast", memory.counted.sinceLast);
    });
}

void visitKeys(StateVisitor& v, KeyState& keys) {
    const KeyState::Keys flagged = keys.pressedSinceTick | keys.isDown | keys.wasDown;
    const std::span<const Choice> names = choicesOf(Key{});
    v.sparse(
        "keys", names,
        [&](int key) {
            const auto visitBit = [&](std::string_view name, KeyState::Keys& set) {
                v.bit(name, set[key], [&](bool isSet) { set[key] = isSet; });
            };
            v.number("given", keys.given[key]);
            v.number("value", keys.values[key]);
            visitBit("wasPressed", keys.pressedSinceTick);
            visitBit("isDown", keys.isDown);
            visitBit("wasDown", keys.wasDown);
        },
        [&](int key) { return flagged[key] || keys.given[key] != 0 || keys.values[key] != 0; });
}

bool isIdle(const MappingState& mapping) {
    return !mapping.isLive && !mapping.sitsOut;
}

constexpr size_t usualKeysOfAction = 8;

/// The listed mappings that are not idle.
using BusySlots = std::vector<const MappingSlot*>;

/// An idle one is left out: the next rebuilding of the list makes it the same again.
void visitMapping(StateVisitor& v, InputInstance& input, const InputDefinitions& definitions, int index) {
    MappingState& mapping = input.mappings[index];
    if (!v.isReading() && isIdle(mapping))
        return;
    visitKey(v, "key", mapping.key);
    v.flag("sitsOut", mapping.sitsOut);
    v.flag("isLive", mapping.isLive);
    visitTriggerState(v, mapping.state);
    v.vector("value", mapping.value);
    visitLatch(v, mapping.latch);
    visitStacks(v, input, definitions.mappingSlots[index].stacks);
    if (v.isReading() && definitions.mappingSlots[index].action >= 0 && std::ranges::count(input.list, index) == 0) {
        mapping.isListed = true;
        input.list.push_back(index);
    }
}

void visitAction(StateVisitor& v, InputInstance& input, const InputDefinitions& definitions, int index,
                 const BusySlots& busy) {
    ActionState& action = input.actions[index];
    visitTriggerState(v, action.state);
    visitEvents(v, "events", action.events);
    visitEvents(v, "lastEvents", action.lastEvents);
    v.vector("value", action.value);
    v.number("elapsedTime", action.elapsedTime);
    v.number("triggeredTime", action.triggeredTime);
    v.flag("isLive", action.isLive);
    v.flag("isInterrupted", action.isInterrupted);
    visitLatch(v, action.latch);
    visitStacks(v, input, definitions.actionSlots[index].stacks);
    v.group("fed", [&] {
        FedKey& fed = input.fedKeys[index];
        v.flag("isUsed", fed.isUsed);
        v.vector("given", fed.given);
        v.vector("pressed", fed.pressedSinceTick);
        v.vector("latest", fed.value);
        if (fed.isUsed)
            visitMapping(v, input, definitions, definitions.actionSlots[index].fedMapping);
    });
    // A mapping has no name, so it goes under its action and its context, by its key.
    const auto visitContext = [&](int context) {
        const std::vector<Mapping>& mappings = definitions.contexts[context]->mappings;
        std::vector<std::string_view> keys;
        std::vector<int> slots;
        keys.reserve(usualKeysOfAction);
        slots.reserve(usualKeysOfAction);
        KeyState::Keys seen;
        for (int place = 0; place < std::ssize(mappings); ++place) {
            if (mappings[place].action.index != index)
                continue;
            keys.push_back(nameOf(mappings[place].key));
            slots.push_back(definitions.firstMapping[context] + place);
            seen[indexOf(mappings[place].key)] = true;
        }
        const auto visitSlot = [&](int one) { visitMapping(v, input, definitions, slots[one]); };
        if (seen.count() == keys.size())
            v.each("keys", keys, visitSlot);
        else
            v.each("keys", uniqueNames(keys), visitSlot);
    };
    v.sparse("mappings", definitions.contexts, visitContext, [&](int context) {
        return std::ranges::any_of(
            busy, [&](const MappingSlot* slot) { return slot->action == index && slot->context == context; });
    });
}

void visitActions(StateVisitor& v, InputInstance& input, const InputDefinitions& definitions) {
    BusySlots busy;
    for (const int mapping : input.list)
        if (!isIdle(input.mappings[mapping]))
            busy.push_back(&definitions.mappingSlots[mapping]);
    v.sparse(
        "actions", definitions.actions, [&](int action) { visitAction(v, input, definitions, action, busy); },
        [&](int action) {
            const ActionState& state = input.actions[action];
            return state.isLive || state.events.any() || state.lastEvents.any() || state.elapsedTime > 0 ||
                   state.isInterrupted || state.latch.isOn || input.fedKeys[action].isUsed ||
                   std::ranges::count(busy, action, &MappingSlot::action) > 0;
        });
}

void visitContexts(StateVisitor& v, InputInstance& input, const InputDefinitions& definitions) {
    std::set<int> listed;
    v.list("contexts", input.contexts, mostValuesInFile, [&](ActiveContext& active) {
        v.require("context");
        v.reference("context", active.context, definitions.contexts);
        if (v.isReading() && active.context >= 0 && !listed.insert(active.context).second) {
            v.refuse("context", "names one that is listed above");
            active.context = -1;
        }
        v.count("priority", active.priority, -StateVisitor::widest, StateVisitor::widest);
        v.count("registrations", active.registrations, 1);
        Json ignores = active.ignoreHeldKeys ? Json(*active.ignoreHeldKeys) : Json();
        v.any("ignoreHeldKeys", ignores);
        const std::optional<bool> given = ignores.isNull() ? std::nullopt : asBoolean(ignores);
        if (!ignores.isNull() && !given)
            v.refuse("ignoreHeldKeys", "must be true or false");
        if (given != active.ignoreHeldKeys)
            active.ignoreHeldKeys = given;
    });
    if (v.isReading())
        std::erase_if(input.contexts, [](const ActiveContext& active) { return active.context < 0; });
}

} // namespace

void visitState(StateVisitor& v, InputInstance& input, const InputDefinitions& definitions) {
    visitKeys(v, input.keys);
    v.reference("rebinds", input.profile, definitions.profiles);
    v.flag("ignoreHeldKeys", input.ignoreHeldKeys);
    visitContexts(v, input, definitions);
    visitActions(v, input, definitions);
    if (v.isReading())
        input.isListStale = true;
}

} // namespace stirrup
