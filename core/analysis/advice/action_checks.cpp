// Mistakes in how an action is reached, and what it is bound to.
#include "core/analysis/advice/findings.h"
#include "core/assets/names.h"
#include "core/gameplay/abilities/book.h"
#include "core/input/input_instance.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

TriggerEvents eventsOfToggle() {
    TriggerEvents events;
    for (const TriggerEvent event : {TriggerEvent::started, TriggerEvent::triggered, TriggerEvent::completed})
        events.add(event);
    return events;
}

/// The events that some press of a mapping's key sends, found by pressing it for each length that could matter.
TriggerEvents eventsOf(Mapping mapping, InputAction action) {
    std::vector<double> lengths{0.001};
    for (std::vector<Trigger>* stack : {&mapping.triggers, &action.triggers}) {
        if (runsWithoutKey(*stack))
            return {0xff};
        if (findIn<ToggleTrigger>(std::span<const Trigger>(*stack)))
            return eventsOfToggle();
        std::erase_if(*stack, [](const Trigger& trigger) { return std::holds_alternative<ChordAction>(trigger); });
        for (const Trigger& trigger : *stack)
            if (const auto progress = progressOf(trigger, {}))
                lengths.insert(lengths.end(), {progress->needed * 0.5, progress->needed * 1.01, progress->needed * 3});
    }
    // A value that passes any actuation threshold.
    mapping = {Key::Gamepad_LeftX, {{}, 0}, {}, {}, std::move(mapping.triggers)};
    action.modifiers.clear();
    InputDefinitions alone{{{.asset = std::make_shared<InputAction>(std::move(action))}},
                           {{.asset = std::make_shared<MappingContext>(MappingContext{.mappings = {mapping}})}}};
    layOut(alone);
    InputInstance input = makeInputInstance(alone);
    addContext(input, alone, 0, 0);
    TriggerEvents seen;
    for (const double length : lengths) {
        constexpr int ticksDown = 6;
        for (int tick = 0; tick < ticksDown + 2; ++tick) {
            input.keys.set(mapping.key, {tick < ticksDown ? largestNumber : 0, 0, 0});
            evaluate(input, alone, {length / ticksDown});
            seen.bits |= input.actions[0].events.bits;
        }
    }
    return seen;
}

void checkEvent(Findings& f, int index, TriggerEvents sent) {
    const Binding& binding = f.bindings[index];
    const auto isTwin = [&](const Binding& other) {
        return other.action.index == binding.action.index && other.command == binding.command &&
               other.ability.index == binding.ability.index && sent.has(other.event);
    };
    // A stop on both ends is a precaution, and no mistake.
    if (sent.has(binding.event) || (endsSomething(binding.command) && std::ranges::any_of(f.bindings, isTwin)))
        return;
    const TriggerEvent other =
        binding.event == TriggerEvent::canceled ? TriggerEvent::completed : TriggerEvent::triggered;
    const auto names = choicesOf(TriggerEvent{});
    const std::string otherName = displayName(names[static_cast<size_t>(other)].name);
    const bool canMove = sent.has(other) && std::ranges::none_of(f.bindings, isTwin);
    f.add("event-never-sent", std::array{f.binding(index), f.action(binding.action.index)}, "/event",
          fmt::format("{} never sends {}: {}", binding.action.name,
                      displayName(names[static_cast<size_t>(binding.event)].name),
                      sent.has(TriggerEvent::triggered)
                          ? fmt::format("no press of its keys leads to that with the triggers that it has. Bind {}, or "
                                        "add a trigger that waits, such as a hold.",
                                        otherName)
                          : "its triggers and those of its mappings are never met on the same tick. Keep them on one "
                            "of the two."),
          canMove ? Fix{"Bind " + otherName}.set(f.binding(index), "/event", names[static_cast<size_t>(other)].name)
                  : Fix{});
}

void checkEvents(Findings& f) {
    std::map<int, TriggerEvents> sent;
    for (int index = 0; index < std::ssize(f.bindings); ++index) {
        const int action = f.bindings[index].action.index;
        if (action < 0 || f.mappingsOf[action].empty())
            continue;
        const auto [events, isNew] = sent.try_emplace(action);
        for (const int mapping : isNew ? std::span(f.mappingsOf[action]) : std::span<int>())
            events->second.bits |= eventsOf(f.mappingAt(mapping), f.actionOf(mapping)).bits;
        checkEvent(f, index, events->second);
    }
}

/// Those that a chord, a combo, a table, a HUD, a wheel or a door listens to.
std::set<int> listenedTo(const Findings& f) {
    std::set<int> actions;
    for (const Named<LiveTable>& live : f.project.definitions().rules->tables)
        for (const TableInput& input : live->table->inputs)
            actions.insert(input.action.index);
    for (const auto& [path, asset] : f.project.assets())
        for (const auto level = asset.as<Level>();
             const LevelObject& object : level ? std::span(level->objects) : std::span<const LevelObject>())
            if (const auto* door = std::get_if<DoorObject>(&object))
                actions.insert(door->action.index);
    for (const Named<Hud>& hud : f.project.definitions().rules->huds)
        for (const OwnElement& element : hud->elements)
            actions.insert(element.action.index);
    const auto searchWindows = [&](const std::vector<Window>& windows) {
        for (const Window& window : windows)
            if (const auto* wheel = std::get_if<WheelWindow>(&window))
                actions.insert(wheel->action.index);
    };
    if (const AbilityBook* book = f.project.definitions().rules->book.get()) {
        for (const Ability& ability : book->abilities)
            searchWindows(ability.windows);
        for (const auto& sections : book->sections)
            std::ranges::for_each(sections, searchWindows);
    }
    const auto search = [&](std::span<const Trigger> stack) {
        for (const Trigger& trigger : stack) {
            if (const auto* chord = std::get_if<ChordAction>(&trigger))
                actions.insert(chord->action.index);
            if (const auto* combo = std::get_if<Combo>(&trigger)) {
                for (const ComboStep& step : combo->steps)
                    actions.insert(step.action.index);
                for (const ComboEntry& entry : combo->cancelActions)
                    actions.insert(entry.action.index);
            }
        }
    };
    for (const MappingSlot& slot : f.input.mappingSlots)
        search(slot.stacks.triggers);
    for (const ActionSlot& slot : f.input.actionSlots)
        search(slot.stacks.triggers);
    return actions;
}

/// What a binding does: its command, and the context, the montage's section, the air drop or the ability that it is
/// for.
std::tuple<Command, std::string, int> deedOf(const Binding& binding, const Rules& rules) {
    switch (binding.command) {
    case Command::addContext:
    case Command::removeContext: return {binding.command, binding.context.name, 0};
    case Command::playMontage:
        return {binding.command, binding.montage.name, rules.find(binding.montage, binding.section).section};
    case Command::callAirDrop: return {binding.command, "", orFirst(binding.airDrop, rules.airDrops)};
    case Command::equip: return {binding.command, binding.weapon.name, 0};
    default: return {binding.command, namesAnAbility(binding.command) ? binding.ability.name : "", 0};
    }
}

/// By its name, or that of every context that maps it. A move can be called Cheat Death, and a context hardly.
bool isForDebugging(const Findings& f, int action) {
    const auto has = [](const std::string& name, std::string_view word) {
        return foldName(name).find(word) != std::string::npos;
    };
    const auto isInSuchAContext = [&](int mapping) {
        const std::string& context = f.input.contexts[f.slot(mapping).context].name;
        return has(context, "debug") || has(context, "cheat");
    };
    return has(f.input.actions[action].name, "debug") ||
           (!f.mappingsOf[action].empty() && std::ranges::all_of(f.mappingsOf[action], isInSuchAContext));
}

void checkDevice(Findings& f, bool isPad) {
    const auto hasKey = [&](int action) {
        return std::ranges::any_of(f.mappingsOf[action], [&](int mapping) {
            const MappingSlot& slot = f.slot(mapping);
            return slot.key == Key::AnyKey ||
                   (slot.key == Key::None ? slot.runsWithoutKey : (deviceOf(slot.key) == Device::gamepad) == isPad);
        });
    };
    // A mouse's look and a stick's are often two actions with one command.
    const Rules& rules = *f.project.definitions().rules;
    std::set<std::tuple<Command, std::string, int>> served;
    for (const Binding& binding : f.bindings)
        if (binding.action.index >= 0 && hasKey(binding.action.index))
            served.insert(deedOf(binding, rules));
    std::map<int, bool> isServed;
    for (const Binding& binding : f.bindings)
        isServed.try_emplace(binding.action.index, true).first->second &= served.contains(deedOf(binding, rules));

    std::vector<int> lacking;
    bool isDeviceUsed = false;
    for (int action = 0; action < std::ssize(f.input.actions); ++action) {
        // A combo needs no key, and has a warning of its own when it is in no context.
        const bool isCombo = std::ranges::any_of(f.input.actions[action]->triggers, [](const Trigger& trigger) {
            return std::holds_alternative<Combo>(trigger);
        });
        if (hasKey(action))
            isDeviceUsed = true;
        else if (!isServed[action] && !isCombo)
            lacking.push_back(action);
    }
    for (const int action : lacking)
        f.add(isPad ? "no-pad-key" : "no-keyboard-key", std::array{f.action(action)}, "",
              fmt::format("{} has no {} cannot use it. Map one to it in a context.", f.input.actions[action].name,
                          isPad ? "gamepad key, so a player with a pad"
                                : "key on the keyboard or the mouse, so a player with no pad"),
              {}, warningUnless(!isDeviceUsed || f.isImported(action) || isForDebugging(f, action)));
}

} // namespace

void checkActions(Findings& findings) {
    checkEvents(findings);
    std::set<int> used = listenedTo(findings);
    for (const bool isPad : {true, false})
        checkDevice(findings, isPad);
    for (const Binding& binding : findings.bindings)
        used.insert(binding.action.index);
    for (int action = 0; action < std::ssize(findings.input.actions); ++action)
        if (!used.contains(action))
            findings.add("no-binding", std::array{findings.action(action)}, "",
                         fmt::format("nothing is bound to {}, so it does nothing in the preview. Add a binding, unless "
                                     "only your game's code reads it.",
                                     findings.input.actions[action].name),
                         {}, warningUnless(findings.isImported(action) || isForDebugging(findings, action)));
}

} // namespace stirrup
