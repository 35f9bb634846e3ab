#include "core/analysis/why/action_causes.h"

#include "core/analysis/why/ability_causes.h"
#include "core/analysis/why/gameplay_causes.h"
#include "core/analysis/why/option_causes.h"
#include "core/analysis/why/stack_causes.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/input/mapping_list.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace stirrup {

namespace {

using Kind = InputLog::Note::Kind;

constexpr std::string_view settingsName = "project";

class ActionExplainer {
public:
    ActionExplainer(const LoggedTick& tick, int action)
        : tick_(tick), input_(tick.player().input), definitions_(*tick.after.definitions.input), action_(action),
          name_(definitions_.actions[action].name) {}

    std::vector<Cause> run() {
        const ActionState& state = input_.actions[action_];
        if (!state.isLive && explainAtDoor())
            return std::move(causes_);
        for (int mapping = 0; mapping < std::ssize(definitions_.mappingSlots); ++mapping)
            if (definitions_.mappingSlots[mapping].action == action_)
                explainMapping(mapping);
        if (state.isLive && state.state != TriggerState::triggered)
            explainOwnStacks();
        std::ranges::move(causesInOptions(tick_, action_), std::back_inserter(causes_));
        if (noteOf(Kind::paused, action_))
            causes_.push_back({"paused", "the game is paused", name_, "/triggerWhenPaused"});
        if (noteOf(Kind::interrupted, action_))
            causes_.push_back(
                {"interrupted", "its value type was just edited, which ends it for one tick", name_, "/valueType"});
        if (const auto* chord = noteOf(Kind::silencedByChord, action_))
            causes_.push_back({"silenced-by-chord",
                               fmt::format("it sent no triggered event, since {} triggered {}", chordOf(chord->other),
                                           definitions_.actions[definitions_.mappingSlots[chord->other].action].name),
                               std::string(settingsName), "/onlyTriggerLastActionInChord"});
        if (causes_.empty() && state.state == TriggerState::none)
            explainSilence();
        explainBindings(state.events);
        return std::move(causes_);
    }

private:
    const InputLog::Note* noteOf(Kind kind, int subject) const {
        const auto found = std::ranges::find_if(tick_.input.notes, [&](const InputLog::Note& note) {
            return note.kind == kind && note.subject == subject;
        });
        return found != tick_.input.notes.end() ? &*found : nullptr;
    }

    const ActiveContext* activeOf(int context) const {
        const auto found = std::ranges::find(input_.contexts, context, &ActiveContext::context);
        return found != input_.contexts.end() ? &*found : nullptr;
    }

    /// Returns whether the action is a door's, and in none of the player's contexts.
    bool explainAtDoor() {
        const auto isIn = [&](const ActiveContext& active) {
            return std::ranges::any_of(definitions_.mappingSlots, [&](const MappingSlot& slot) {
                return slot.action == action_ && slot.context == active.context;
            });
        };
        if (std::ranges::any_of(input_.contexts, isIn))
            return false;
        const std::vector<Door>& doors = tick_.after.seenBy(tick_.index).doors;
        for (size_t door = 0; door < doors.size(); ++door)
            if (const InputInstance& own = doors[door].input; std::ranges::any_of(own.contexts, isIn))
                causes_.push_back({"at-a-door",
                                   fmt::format("the door {} has input of its own, in which it is {}",
                                               tick_.after.definitions.stage->doors[door].name,
                                               displayName(nameOf(own.actions[action_].state))),
                                   name_});
        return !causes_.empty();
    }

    /// About a mapping, or a field of it.
    Cause at(int mapping, std::string code, std::string text, std::string_view field = {}) const {
        const int context = definitions_.mappingSlots[mapping].context;
        return {std::move(code), std::move(text), context >= 0 ? definitions_.contexts[context].name : name_,
                context >= 0 ? fmt::format("/mappings/{}{}", mapping - definitions_.firstMapping[context], field) : ""};
    }

    std::string keyOf(int mapping) const {
        return definitions_.mappingSlots[mapping].context < 0
                   ? "the value that it was fed"
                   : std::string(nameOf(keyUnder(input_, definitions_, mapping)));
    }

    /// Such as "LeftShift+W".
    std::string chordOf(int mapping) const {
        std::string text;
        for (const int action : definitions_.mappingSlots[mapping].chords)
            if (const auto held = std::ranges::find_if(input_.list,
                                                       [&](int other) {
                                                           return definitions_.mappingSlots[other].action == action &&
                                                                  input_.mappings[other].state ==
                                                                      TriggerState::triggered;
                                                       });
                held != input_.list.end())
                text += keyOf(*held) + '+';
        return text + keyOf(mapping);
    }

    void explainMapping(int mapping) {
        const MappingSlot& slot = definitions_.mappingSlots[mapping];
        const Key key = keyUnder(input_, definitions_, mapping);
        const bool isDown = slot.context >= 0 && input_.keys.isDown[indexOf(key)];
        if (input_.mappings[mapping].isLive)
            return explainLive(mapping);
        if (key != slot.key && input_.keys.isDown[indexOf(slot.key)])
            causes_.push_back(
                {"rebound",
                 fmt::format("the player's rebinds put it on {}, in place of {}", nameOf(key), nameOf(slot.key)),
                 definitions_.profiles[input_.profile].name, "/keys"});
        if (const auto* note = isDown ? noteOf(Kind::consumed, mapping) : nullptr) {
            const MappingSlot& taker = definitions_.mappingSlots[note->other];
            const ActiveContext* active = activeOf(taker.context); // A binding can have removed it since.
            causes_.push_back(
                at(note->other, "consumed",
                   fmt::format("{} is consumed by {}{}, for {}", nameOf(key), definitions_.contexts[taker.context].name,
                               active ? fmt::format(" (priority {})", active->priority) : "",
                               definitions_.actions[taker.action].name)));
        } else if (noteOf(Kind::sitsOut, mapping)) {
            causes_.push_back(
                at(mapping, "already-down",
                   fmt::format("{} was already down when its mapping became active, so it waits for the next press",
                               nameOf(key))));
        } else if (isDown && input_.actions[action_].state != TriggerState::triggered) {
            causes_.push_back(at(mapping, "inactive-context",
                                 fmt::format("{} is mapped in {}, which was not active", nameOf(key),
                                             definitions_.contexts[slot.context].name)));
        }
    }

    void explainLive(int mapping) {
        const MappingSlot& slot = definitions_.mappingSlots[mapping];
        const MappingState& state = input_.mappings[mapping];
        const Cause place = at(mapping, {}, {});
        const StackView stack{input_, tick_.inputBefore, slot.stacks, place.asset, place.pointer, keyOf(mapping)};
        const bool isDown =
            slot.context < 0 ? isNonZero(input_.fedKeys[action_].value) : input_.keys.isDown[indexOf(state.key)];
        if (state.state == TriggerState::triggered) {
            if (input_.actions[action_].state == TriggerState::triggered && !state.latch.isOn)
                causes_.push_back(at(mapping, "triggered",
                                     fmt::format("{} triggered it{}", chordOf(mapping),
                                                 slot.context >= 0 ? ", in " + place.asset : "")));
        } else if (slot.context >= 0 && state.key == Key::None && !slot.runsWithoutKey) {
            if (!runsWithoutKey(definitions_.actions[action_]->triggers))
                causes_.push_back(
                    at(mapping, "let-go", fmt::format("its mapping in {} has no key yet", place.asset), "/key"));
        } else if (const auto* blocked = noteOf(Kind::blocked, mapping)) {
            causes_.push_back(
                at(blocked->other, "blocked",
                   fmt::format("{} is blocked by {}, for {}", keyOf(mapping), chordOf(blocked->other),
                               definitions_.actions[definitions_.mappingSlots[blocked->other].action].name)));
        } else if (const auto* unmet = noteOf(Kind::chordUnmet, mapping)) {
            causes_.push_back(
                at(mapping, "chord-unmet",
                   fmt::format("{} works only together with {}, whose key is not triggering it", keyOf(mapping),
                               unmet->other >= 0 ? definitions_.actions[unmet->other].name : "a missing action"),
                   "/triggers"));
        } else if (const auto zeroed = isNonZero(state.value) ? std::nullopt : causeInModifiers(stack)) {
            causes_.push_back(*zeroed);
        } else if (isDown && !isNonZero(state.value)) {
            causes_.push_back({"missing-axis",
                               fmt::format("{} moved only along an axis that the action does not have", keyOf(mapping)),
                               name_, "/valueType"});
        } else if (state.hasTrigger) {
            std::ranges::move(causesInTriggers(stack, state.value), std::back_inserter(causes_));
        } else {
            causes_.push_back(
                at(mapping, "let-go", fmt::format("{} {}", keyOf(mapping), isDown ? "gave zero" : "is up")));
        }
    }

    void explainOwnStacks() {
        const ActionState& state = input_.actions[action_];
        const StackView stack{input_, tick_.inputBefore, definitions_.actionSlots[action_].stacks, name_, "", name_};
        if (const auto zeroed = isNonZero(state.value) ? std::nullopt : causeInModifiers(stack))
            causes_.push_back(*zeroed);
        else if (!isNonZero(state.merged) && input_.tallies[action_].highest == TriggerState::triggered &&
                 !noteOf(Kind::paused, action_))
            causes_.push_back({"cancelled-out", "its keys' values came to zero together", name_, "/accumulation"});
        if (noteOf(Kind::heldBackByMapping, action_))
            causes_.push_back({"both-levels", "its own triggers are further than its mapping's, and both must be met",
                               name_, "/triggers"});
        else if (isNonZero(state.value) || causes_.empty())
            std::ranges::move(causesInTriggers(stack, state.value), std::back_inserter(causes_));
    }

    void explainSilence() {
        std::vector<std::string> keys;
        int first = -1;
        for (int mapping = 0; mapping < std::ssize(definitions_.mappingSlots); ++mapping) {
            const MappingSlot& slot = definitions_.mappingSlots[mapping];
            if (slot.action != action_ || slot.context < 0)
                continue;
            first = first < 0 || (keys.empty() && activeOf(slot.context)) ? mapping : first;
            if (activeOf(slot.context) && std::ranges::count(keys, keyOf(mapping)) == 0)
                keys.push_back(keyOf(mapping));
        }
        const bool hasKeyless = std::erase(keys, nameOf(Key::None)) > 0;
        if (first < 0)
            causes_.push_back({"unmapped", "no context maps a key to it", name_});
        else if (keys.empty() && hasKeyless)
            causes_.push_back(
                at(first, "key-up", fmt::format("its mapping in {} has no key", at(first, {}, {}).asset), "/key"));
        else if (keys.empty())
            causes_.push_back(at(first, "inactive-context",
                                 fmt::format("it is mapped in {}, which was not active", at(first, {}, {}).asset)));
        else
            causes_.push_back(at(first, "key-up", fmt::format("none of its keys is down: {}", fmt::join(keys, ", "))));
    }

    void explainBindings(TriggerEvents events) {
        const std::vector<Binding>& bindings = tick_.after.definitions.settings->bindings;
        std::vector<std::string> waiting;
        int firstWaiting = -1;
        bool isHeard = false;
        for (int index = 0; index < std::ssize(bindings); ++index) {
            const Binding& binding = bindings[index];
            if (binding.action.index != action_)
                continue;
            const std::string_view event = choicesOf(binding.event)[static_cast<size_t>(binding.event)].name;
            const bool isOfAbility = namesAnAbility(binding.command);
            const std::string command =
                std::string(infoOf(binding.command).name) + (isOfAbility ? " for " + binding.ability.name : "");
            if (!events.has(binding.event)) {
                waiting.push_back(fmt::format("{} on {}", command, event));
                firstWaiting = firstWaiting < 0 ? index : firstWaiting;
                continue;
            }
            isHeard = true;
            causes_.push_back({"bound", fmt::format("its {} event gave the command {}", event, command),
                               std::string(settingsName), pointer::child("/bindings", index)});
            std::ranges::move(isOfAbility ? causesOfAbility(tick_, binding.ability.index)
                                          : causesOfCommand(tick_, binding.command),
                              std::back_inserter(causes_));
        }
        if (events.has(TriggerEvent::triggered) && !isHeard)
            causes_.push_back({"unbound",
                               waiting.empty() ? "it triggered, but nothing is bound to that event"
                                               : fmt::format("it gave no command on this tick. It gives {}",
                                                             fmt::join(waiting, ", and ")),
                               std::string(settingsName),
                               firstWaiting >= 0 ? pointer::child("/bindings", firstWaiting) + "/event" : "/bindings"});
    }

    const LoggedTick& tick_;
    const InputInstance& input_;
    const InputDefinitions& definitions_;
    int action_;
    const std::string& name_;
    std::vector<Cause> causes_;
};

} // namespace

Explanation explainAction(const LoggedTick& tick, int action) {
    const ActionState& state = tick.player().input.actions[action];
    std::vector<std::string_view> events;
    for (size_t event = 0; event < choicesOf(TriggerEvent{}).size(); ++event)
        if (state.events.has(static_cast<TriggerEvent>(event)))
            events.push_back(choicesOf(TriggerEvent{})[event].name);
    return {fmt::format("{} is {}{}", tick.after.definitions.input->actions[action].name,
                        displayName(nameOf(state.state)),
                        events.empty() ? "" : fmt::format(", and sent {}", fmt::join(events, " and "))),
            ActionExplainer(tick, action).run()};
}

std::vector<int> actionsInQuestion(const LoggedTick& tick) {
    const InputInstance& input = tick.player().input;
    const InputDefinitions& definitions = *tick.after.definitions.input;
    std::set<int> actions;
    for (int mapping = 0; mapping < std::ssize(definitions.mappingSlots); ++mapping) {
        const MappingSlot& slot = definitions.mappingSlots[mapping];
        if (slot.action >= 0 &&
            (input.actions[slot.action].events.any() || input.actions[slot.action].state != TriggerState::none ||
             input.keys.isDown[indexOf(keyUnder(input, definitions, mapping))]))
            actions.insert(slot.action);
    }
    return {actions.begin(), actions.end()};
}

} // namespace stirrup
