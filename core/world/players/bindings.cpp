#include "core/world/players/bindings.h"
#include "core/gameplay/abilities/ability.h"

namespace stirrup {
namespace {

Vec3 valueFor(const Binding& binding, const Player& player) {
    const Vec3& value = player.input.actions[binding.action.index].value;
    return (binding.swapAxes ? Vec3(value.y, value.x, value.z) : value) * binding.scale;
}

void give(Player& player, const Binding& binding, const Definitions& definitions) {
    giveCommand(player, binding, valueFor(binding, player), definitions);
}

bool hears(const Binding& binding, const ActionState& action) {
    const bool needsValue = binding.ignoreRelease && binding.event == TriggerEvent::triggered;
    return action.events.has(binding.event) && (!needsValue || isNonZero(action.value));
}

/// Every Started comes first, and otherwise the order is as listed.
void runBindings(Player& player, const Definitions& definitions) {
    for (const bool isStartedPass : {true, false})
        for (const Binding& binding : definitions.settings->bindings)
            if ((binding.event == TriggerEvent::started) == isStartedPass && binding.action.index >= 0 &&
                hears(binding, player.input.actions[binding.action.index]))
                give(player, binding, definitions);

    TickCommands& commands = player.controller.pending;
    commands.ongoingActions = commands.triggeredActions = 0;
    std::uint64_t bit = 1;
    for (const int action : definitions.rules->watchedActions) {
        if (const TriggerState state = player.input.actions[action].state; state != TriggerState::none)
            (state == TriggerState::triggered ? commands.triggeredActions : commands.ongoingActions) |= bit;
        bit <<= 1;
    }
}

} // namespace

void giveCommand(Player& player, const Binding& binding, const Vec3& value, const Definitions& definitions) {
    if (binding.command == Command::playMontage) {
        const Playing playing = definitions.rules->find(binding.montage, binding.section);
        player.controller.pending.montage = playing.montage;
        player.controller.pending.section = playing.section;
    }
    if (namesAnAbility(binding.command) && binding.ability.index >= 0)
        player.controller.pending.note({binding.ability.index, binding.command});
    if (binding.command == Command::equip)
        player.controller.pending.weapon = binding.weapon.index;
    if (binding.command == Command::callAirDrop)
        player.controller.pending.airDrop = orFirst(binding.airDrop, definitions.rules->airDrops);
    if (binding.command == Command::addContext)
        addContext(player.input, *definitions.input, binding.context.index, binding.priority, binding.ignoreHeldKeys);
    else if (binding.command == Command::removeContext)
        removeContext(player.input, binding.context.index, binding.ignoreHeldKeys);
    else
        player.controller.give(binding.command, value);
}

InputInstance startingInput(const Definitions& definitions) {
    InputInstance input = makeInputInstance(*definitions.input);
    for (const StartingContext& starting : definitions.settings->contexts)
        addContext(input, *definitions.input, starting.context.index, starting.priority);
    return input;
}

void hearInput(Player& player, const Definitions& definitions, InputFrame frame, InputLog* log) {
    frame.onlyTriggerLastActionInChord = definitions.settings->onlyTriggerLastActionInChord;
    evaluate(player.input, *definitions.input, frame, log);
    runBindings(player, definitions);
}

void takeCommands(Player& player, const Definitions& definitions, InputFrame frame, InputLog* log) {
    hearInput(player, definitions, frame, log);
    const CameraState camera = placeCamera(player.character, *definitions.character, player.controller.pending);
    player.commands = player.controller.take(framingOf(camera, *definitions.character).pitchLimits());
}

void adoptInputAndBindings(Player& player, const Definitions& old, const Definitions& now) {
    const std::vector<int> newAction = matchByName(old.input->actions, now.input->actions);
    const std::vector<int> newContext = matchByName(old.input->contexts, now.input->contexts);
    const std::vector<int> newAbility = matchByName(old.rules->abilities, now.rules->abilities);

    // A stop that is still due, but whose binding or action is gone, is given now.
    for (const Binding& stop : old.settings->bindings) {
        const bool isDue = endsSomething(stop.command) && stop.action.index >= 0 &&
                           (stop.event == TriggerEvent::completed || stop.event == TriggerEvent::canceled) &&
                           player.input.actions[stop.action.index].state != TriggerState::none;
        const auto isSame = [&](const Binding& other) {
            return other.action.index >= 0 && other.action.index == follow(newAction, stop.action.index) &&
                   other.event == stop.event && other.command == stop.command &&
                   other.ability.index == follow(newAbility, stop.ability.index) &&
                   other.context.index == follow(newContext, stop.context.index);
        };
        if (!isDue || std::ranges::any_of(now.settings->bindings, isSame))
            continue;
        if (stop.command != Command::stopAbility)
            give(player, stop, old);
        else if (RunningAbility* running = player.abilities.find(stop.ability.index);
                 running && old.rules->abilities[running->ability]->untilStopped)
            running->ending = RunningAbility::Ending::completed;
    }

    adopt(player.input, *old.input, *now.input);
    player.mountContext = follow(newContext, player.mountContext);
    for (int& context : player.windowContexts)
        context = follow(newContext, context);
    std::erase(player.windowContexts, -1);

    // Only the starting contexts that were edited: the game may have switched the others since.
    std::vector<StartingContext> added = now.settings->contexts;

    for (const StartingContext& before : old.settings->contexts) {
        const int context = follow(newContext, before.context.index);
        const auto same =
            std::ranges::find_if(added, [&](const StartingContext& after) { return after.context.index == context; });
        if (same == added.end()) {
            removeContext(player.input, context);
            continue;
        }
        for (ActiveContext& active : player.input.contexts)
            if (active.context == context && same->priority != before.priority)
                active.priority = same->priority;
        added.erase(same);
    }
    for (const StartingContext& starting : added)
        addContext(player.input, *now.input, starting.context.index, starting.priority);
}

} // namespace stirrup
