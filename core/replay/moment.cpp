#include "core/replay/moment.h"
#include "core/state/state_marks.h"
#include "core/state/world_state.h"
#include <xxhash.h>

namespace stirrup {

namespace {

void setToggleEverywhere(Moment& moment, const TakeEvent& event) {
    setToggle(moment.world, event.toggle, event.to);
    for (net::Client& client : moment.network ? std::span(moment.network->clients) : std::span<net::Client>())
        setToggle(client.world, event.toggle, event.to);
}

} // namespace

void Moment::follow(const Project& project) {
    const Definitions now = project.definitionsIn({level});
    if (network)
        network->adopt(world, definitions, now);
    else
        adopt(world, definitions, now);
    definitions = now;
}

void Moment::connect(std::optional<LinkSettings> settings) {
    if (network)
        world = whole();
    network.reset();
    if (settings && std::ssize(world.players) <= mostClients)
        network.emplace(world, *settings);
}

Json stateOf(const Moment& moment) {
    Json state = writeState(moment.whole(), moment.definitions, moment.level);
    addMarks(state, moment.definitions);
    if (const auto link = moment.link())
        state.set("network", toJson(*link));
    return state;
}

void Moment::apply(const TakeEvent& event) {
    if (event.player >= std::ssize(world.players))
        return;
    const InputDefinitions& assets = *definitions.input;
    InputInstance& input = (network ? network->clients[event.player].world : world).players[event.player].input;
    if (event.key)
        input.keys.set(*event.key, event.value.value);
    else if (event.paused)
        world.isPaused = *event.paused;
    else if (event.network && network)
        network->settings = *event.network;
    else if (!event.toggle.empty())
        setToggleEverywhere(*this, event);
    else if (!event.action.name.empty())
        feedAction(input, findByName(assets.actions, event.action.name), event.value.value);
    else if (!event.addContext.name.empty())
        addContext(input, assets, findByName(assets.contexts, event.addContext.name), event.priority,
                   event.ignoreHeldKeys);
    else
        removeContext(input, findByName(assets.contexts, event.removeContext.name), event.ignoreHeldKeys);
}

std::uint64_t hashOf(const Moment& moment) {
    std::uint64_t hash = hashOf(moment.world, moment.definitions);
    for (const net::Client& client :
         moment.network ? std::span(moment.network->clients) : std::span<const net::Client>()) {
        const std::array<std::uint64_t, 3> parts{hash, hashOf(client.world, moment.definitions),
                                                 static_cast<std::uint64_t>(client.bytesIn)};
        hash = XXH3_64bits(parts.data(), sizeof parts);
    }
    return hash;
}

} // namespace stirrup
