#include "core/net/network.h"

#include "core/net/moving_floors.h"
#include "core/world/systems.h"

namespace stirrup {

Network::Network(const World& world, const LinkSettings& linkSettings) : settings(linkSettings), server(world) {
    for (int player = 0; player < std::ssize(world.players); ++player) {
        clients.emplace_back(world, player);
        toServer.emplace_back(world.seed, 2 * player);
        toClients.emplace_back(world.seed, 2 * player + 1);
    }
}

void Network::tick(World& world, const Definitions& definitions, const TickLog& log) {
    const int count = static_cast<int>(clients.size());
    bool togglesPause = false;
    beginTick(world, log);
    for (int player = 0; player < count; ++player) {
        World& own = clients[player].world;
        beginTick(own);
        own.isPaused = world.isPaused;
        togglesPause = readInput(own, definitions, log, player) || togglesPause;
    }
    world.isPaused = world.isPaused != togglesPause;

    if (!world.isPaused) {
        net::advanceClock(world, definitions.stage->scene);
        const long long now = world.ticksPlayed;
        admitPlayers(world, definitions);
        for (int player = 0; player < count; ++player) {
            net::Client& client = clients[player];
            net::advanceClock(client.world, definitions.stage->scene);
            while (const auto packet = toClients[player].receive(now))
                client.receive(*packet, past, definitions);
            client.showOthers(definitions);
            client.predict(past, definitions, log.of(player).step);
            stepSystems(client.world, definitions, Machine::clientOf(player));
            if (auto packet = client.send(past.layout(), definitions))
                toServer[player].send(std::move(*packet), now, world.tickRate, settings);
        }
        for (int player = 0; player < count; ++player)
            while (const auto packet = toServer[player].receive(now))
                server.receive(*packet, player, world, past, definitions);
        stepSystems(world, definitions, Machine::server());
        server.broadcast(world, past.layout(), definitions, [&](int player, std::string packet) {
            toClients[player].send(std::move(packet), now, world.tickRate, settings);
        });
    }
    for (int player = 0; player < count; ++player) {
        World& own = clients[player].world;
        own.isPaused = world.isPaused;
        tellHud(own, player, definitions);
        ++own.ticksDone;
    }
    ++world.ticksDone;
}

void Network::adopt(World& world, const Definitions& old, const Definitions& now) {
    const bool isNewLayout = past.noteEdit(world, old, now);
    stirrup::adopt(world, old, now);
    for (net::Client& client : clients)
        client.adopt(old, now, isNewLayout);
    if (isNewLayout)
        server.startOver();
}

World Network::merged(World world, const Definitions& definitions) const {
    for (size_t index = 0; index < clients.size(); ++index) {
        Player& player = world.players[index];
        static_cast<LocalState&>(player) = clients[index].self();
        player.announced.prompt = player.hud.shown.prompt = {};
        syncMountContext(world, static_cast<int>(index), definitions);
    }
    world.playingZones.clear();
    runSystems(&System::rebuild, world, definitions);
    return world;
}

} // namespace stirrup
