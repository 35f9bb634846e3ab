#include "core/world/players/input_state.h"

#include "core/assets/canonical.h"
#include "core/assets/names.h"
#include "core/project/asset_file.h"
#include "core/world/body_state.h"

#include <algorithm>
#include <set>

namespace stirrup {

namespace {

void visitTriggerState(JsonState& v, TriggerState& state) {
    v.choice("state", state, {"none", "ongoing", "triggered"});
}

void visitEvents(JsonState& v, std::string_view name, TriggerEvents& events) {
    v.group(name, [&] {
        TriggerEvents visited;
        for (size_t index = 0; index < choicesOf(TriggerEvent{}).size(); ++index) {
            const auto event = static_cast<TriggerEvent>(index);
            bool has = events.has(event);
            v.flag(choicesOf(event)[index].name, has);
            if (has)
                visited.add(event);
        }
        events = visited;
    });
}

void visitKey(JsonState& v, std::string_view name, Key& key) {
    static const auto names = namesIn(choicesOf(Key{}).subspan(1), &Choice::name);
    int index = indexOf(key) - 1;
    v.reference(name, index, names);
    key = static_cast<Key>(index + 1);
}

/// By their types, as `adopt` matches them.
template <class Entry>
std::vector<std::string> namesOfStack(std::span<const Entry> stack) {
    struct Typed {
        std::string name;
    };
    std::vector<Typed> types;
    for (const Entry& entry : stack)
        types.push_back({std::string(typeNameOf(entry))});
    return uniqueNames(types);
}

void visitStacks(JsonState& v, InputInstance& input, const StackSlot& slot) {
    v.each("modifiers", namesIn(namesOfStack(slot.modifiers)), [&](int index) {
        v.vector("input", modifierMemory(input, slot)[index].input);
        v.vector("output", modifierMemory(input, slot)[index].output);
    });
    v.each("triggers", namesIn(namesOfStack(slot.triggers)), [&](int index) {
        TriggerMemory& memory = triggerMemory(input, slot)[index];
        visitTriggerState(v, memory.state);
        v.flag("isActuated", memory.isActuated);
        v.number("held", memory.held);
        v.count("count", memory.counted.count);
        v.number("sinceLast", memory.counted.sinceLast);
    });
}

void visitKeys(JsonState& v, KeyState& keys) {
    v.each("keys", namesIn(choicesOf(Key{}), &Choice::name), [&](int key) {
        const auto bit = [&](std::string_view name, KeyState::Keys& set) {
            bool isSet = set[key];
            v.flag(name, isSet);
            set[key] = isSet;
        };
        v.number("given", keys.given[key]);
        v.number("value", keys.values[key]);
        bit("wasPressed", keys.pressedSinceTick);
        bit("isDown", keys.isDown);
        bit("wasDown", keys.wasDown);
    });
}

/// An idle one is left out: the next rebuilding of the list makes it the same again.
void visitMapping(JsonState& v, InputInstance& input, const InputDefinitions& definitions, int index) {
    MappingState& mapping = input.mappings[index];
    if (!v.isReading() && !mapping.isLive && !mapping.sitsOut)
        return;
    visitKey(v, "key", mapping.key);
    v.flag("sitsOut", mapping.sitsOut);
    v.flag("isLive", mapping.isLive);
    visitTriggerState(v, mapping.state);
    v.vector("value", mapping.value);
    visitStacks(v, input, definitions.mappingSlots[index].stacks);
    if (v.isReading() && definitions.mappingSlots[index].action >= 0 && std::ranges::count(input.list, index) == 0) {
        mapping.isListed = true;
        input.list.push_back(index);
    }
}

void visitAction(JsonState& v, InputInstance& input, const InputDefinitions& definitions, int index) {
    ActionState& action = input.actions[index];
    visitTriggerState(v, action.state);
    visitEvents(v, "events", action.events);
    visitEvents(v, "lastEvents", action.lastEvents);
    v.vector("value", action.value);
    v.number("elapsedTime", action.elapsedTime);
    v.number("triggeredTime", action.triggeredTime);
    v.flag("isLive", action.isLive);
    v.flag("isInterrupted", action.isInterrupted);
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
    v.each("mappings", namesIn(definitions.contexts, &Named<MappingContext>::name), [&](int context) {
        struct Keyed {
            std::string name;
            int slot;
        };
        std::vector<Keyed> own;
        int slot = definitions.firstMapping[context];
        for (const Mapping& mapping : definitions.contexts[context]->mappings) {
            if (mapping.action.index == index)
                own.push_back({std::string(nameOf(mapping.key)), slot});
            ++slot;
        }
        v.each("keys", namesIn(uniqueNames(own)), [&](int one) { visitMapping(v, input, definitions, own[one].slot); });
    });
}

} // namespace

void visitState(JsonState& v, InputInstance& input, const InputDefinitions& definitions) {
    visitKeys(v, input.keys);
    v.reference("rebinds", input.profile, namesIn(definitions.profiles, &Named<Rebinds>::name));
    v.flag("ignoreHeldKeys", input.ignoreHeldKeys);
    std::set<int> listed;
    v.list("contexts", input.contexts, mostAssets, [&](ActiveContext& active) {
        v.require("context");
        v.reference("context", active.context, namesIn(definitions.contexts, &Named<MappingContext>::name));
        if (active.context >= 0 && !listed.insert(active.context).second)
            v.refuse("context", "names one that is listed above");
        v.count("priority", active.priority, -StateVisitor::widest, StateVisitor::widest);
        v.count("registrations", active.registrations, 1);
        Json ignores = active.ignoreHeldKeys ? Json(*active.ignoreHeldKeys) : Json();
        v.any("ignoreHeldKeys", ignores);
        active.ignoreHeldKeys = ignores.isNull() ? std::nullopt : asBoolean(ignores);
        if (!ignores.isNull() && !active.ignoreHeldKeys)
            v.refuse("ignoreHeldKeys", "must be true or false");
    });
    std::set<int> known{-1};
    std::erase_if(input.contexts, [&](const ActiveContext& active) { return !known.insert(active.context).second; });
    v.each("actions", namesIn(definitions.actions, &Named<InputAction>::name), [&](int action) {
        const ActionState& state = input.actions[action];
        // Most have nothing to tell, and each would cost a pass over every mapping.
        if (v.isReading() || state.isLive || state.events.any() || state.lastEvents.any() || state.elapsedTime > 0 ||
            state.isInterrupted || input.fedKeys[action].isUsed || std::ranges::any_of(input.list, [&](int mapping) {
                return input.mappings[mapping].sitsOut && definitions.mappingSlots[mapping].action == action;
            }))
            visitAction(v, input, definitions, action);
    });
    input.isListStale = true;
}

} // namespace stirrup
