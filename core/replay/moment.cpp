#include "core/replay/moment.h"

namespace stirrup {

void Moment::follow(const Project& project) {
    const Definitions now = project.definitionsIn({level});
    adopt(world, definitions, now);
    definitions = now;
}

void Moment::apply(const TakeEvent& event) {
    if (event.player >= std::ssize(world.players))
        return;
    const InputDefinitions& assets = *definitions.input;
    InputInstance& input = world.players[event.player].input;
    if (event.key)
        input.keys.set(*event.key, event.value.value);
    else if (event.paused)
        world.isPaused = *event.paused;
    else if (!event.toggle.empty())
        setToggle(world, event.toggle, event.to);
    else if (!event.action.name.empty())
        feedAction(input, findByName(assets.actions, event.action.name), event.value.value);
    else if (!event.addContext.name.empty())
        addContext(input, assets, findByName(assets.contexts, event.addContext.name), event.priority,
                   event.ignoreHeldKeys);
    else
        removeContext(input, findByName(assets.contexts, event.removeContext.name), event.ignoreHeldKeys);
}

} // namespace stirrup
