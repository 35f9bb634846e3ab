#include "core/sim/bindings.h"

namespace stirrup {
namespace {

void give(Player& player, const Binding& binding, const InputDefinitions& definitions) {
    if (binding.command == Command::addContext)
        addContext(player.input, definitions, binding.context.index, binding.priority, binding.ignoreHeldKeys);
    else if (binding.command == Command::removeContext)
        removeContext(player.input, binding.context.index, binding.ignoreHeldKeys);
    else
        player.controller.give(binding.command, player.input.actions[binding.action.index].value);
}

int follow(const std::vector<int>& match, const AssetRef& old) {
    return old.index >= 0 ? match[old.index] : -1;
}

} // namespace

void runBindings(Player& player, const Definitions& definitions) {
    for (const bool isStartedPass : {true, false})
        for (const Binding& binding : definitions.settings->bindings)
            if ((binding.event == TriggerEvent::started) == isStartedPass && binding.action.index >= 0 &&
                player.input.actions[binding.action.index].events.has(binding.event))
                give(player, binding, *definitions.input);
}

void adoptInputAndBindings(Player& player, const Definitions& old, const Definitions& now) {
    const std::vector<int> newAction = matchByName(old.input->actions, now.input->actions);
    const std::vector<int> newContext = matchByName(old.input->contexts, now.input->contexts);

    // A stop that is still due, but whose binding or action is gone, is given now.
    for (const Binding& stop : old.settings->bindings) {
        const bool isDue = endsSomething(stop.command) && stop.action.index >= 0 &&
                           (stop.event == TriggerEvent::completed || stop.event == TriggerEvent::canceled) &&
                           player.input.actions[stop.action.index].state != TriggerState::none;
        const auto isSame = [&](const Binding& other) {
            return other.action.index >= 0 && other.action.index == follow(newAction, stop.action) &&
                   other.event == stop.event && other.command == stop.command &&
                   other.context.index == follow(newContext, stop.context);
        };
        if (isDue && std::ranges::none_of(now.settings->bindings, isSame))
            give(player, stop, *old.input);
    }

    adopt(player.input, *old.input, *now.input);

    const auto isUnchanged = [&](const StartingContext& before, const StartingContext& after) {
        return follow(newContext, before.context) == after.context.index && before.priority == after.priority;
    };
    if (!std::ranges::equal(old.settings->contexts, now.settings->contexts, isUnchanged)) {
        for (const StartingContext& starting : old.settings->contexts)
            removeContext(player.input, follow(newContext, starting.context));
        for (const StartingContext& starting : now.settings->contexts)
            addContext(player.input, *now.input, starting.context.index, starting.priority);
    }
}

} // namespace stirrup
