#include "core/net/server.h"

#include "core/project/take.h"

#include "core/net/client.h"
#include "core/net/moving_floors.h"

#include <algorithm>
#include <utility>

namespace stirrup::net {

namespace {

/// In cm. Unreal's is the root of 3.
constexpr double largestError = 1.73;
/// At rest, even this little is put right, and not counted.
constexpr double largestErrorAtRest = 0.05;

/// What a client cannot have foreseen.
bool overrulesItsPlayer(EventType type) {
    using enum EventType;
    return type == mounted || type == dismount || type == died || type == respawned || type == pickup || type == joined;
}

/// What changes the solids around everyone.
bool overrulesAll(EventType type) {
    using enum EventType;
    return type == doorOpened || type == airDropLanded || type == explosion;
}

} // namespace

Server::Server(const World& world) : peers_(world.players.size(), Peer{world.ticksPlayed}) {}

void Server::noteDecisions(const World& world, bool hasAbilities) {
    for (; eventsNoted_ < world.events.size(); ++eventsNoted_) {
        const Event& event = world.events[eventsNoted_];
        if (event.player >= 0 && overrulesItsPlayer(event.type))
            ++peers_[event.player].epoch;
        if (event.type == EventType::hit && hasAbilities)
            for (const Target& side : {event.target, event.isMelee || event.isGuarded ? event.source : Target{}})
                if (side.kind == Target::Kind::player)
                    ++peers_[side.index].epoch;
        for (Peer& peer : peers_)
            peer.epoch += overrulesAll(event.type) ? 1 : 0;
        if (event.type == EventType::joined)
            peers_[event.player].lastMove = world.ticksPlayed;
        if (isMulticast(event.type))
            events_.push_back(event);
    }
}

void Server::receive(std::string_view packet, int index, World& world, const Past& past,
                     const Definitions& definitions) {
    Peer& peer = peers_[index];
    MovesMessage message;
    try {
        message = readMoves(packet, past.layout(), definitions);
        // Each tick has one move, and none is from the future, so no client can go faster than the clock.
        require(message.layout == past.layout() && message.number > peer.latestPacket &&
                message.number <= world.ticksDone + 1 && message.snapshotSeen <= snapshotsTaken_ &&
                message.epoch <= peer.epoch && message.firstTick + std::ssize(message.moves) <= world.ticksPlayed + 1);
    } catch (const Malformed&) {
        ++peer.dropped;
        return;
    }
    peer.latestPacket = message.number;
    peer.snapshotSeen = message.snapshotSeen;
    peer.epochSeen = message.epoch;

    const long long before = std::max(peer.lastMove, world.ticksPlayed - 2LL * longestWait * world.tickRate);
    long long tick = message.firstTick;
    for (const Move& move : message.moves)
        if (tick++ > before)
            past.run(move, peer.lastMove = tick - 1, world, index, definitions, Role::authority);
    noteDecisions(world, definitions.rules->book != nullptr);
    // What it predicted before it heard of the latest overruling says nothing.
    if (peer.lastMove <= before || message.epoch != peer.epoch)
        return;
    const CharacterState& truth = world.players[index].character;
    const Scene& scene = definitions.stage->scene;
    const Vec3 since =
        travelOf(moverUnder(world.players[index], world, scene), peer.lastMove, world.ticksPlayed, world, scene);
    const double error = distance(truth.position - since, message.position);
    const bool isWrong = error > largestError || truth.mode != message.mode ||
                         (message.abilities && *message.abilities != digestOf(world.players[index]));
    peer.corrections += isWrong ? 1 : 0;
    peer.epoch += isWrong || (error > largestErrorAtRest && isZero(truth.velocity)) ? 1 : 0;
}

void Server::broadcast(const World& world, int layout, const Definitions& definitions,
                       const std::function<void(int, std::string)>& send) {
    noteDecisions(world, definitions.rules->book != nullptr);
    eventsNoted_ = 0;
    if (world.ticksPlayed % ticksBetweenSnapshots(world.tickRate) != 0)
        return;
    std::array<long long, mostClients> playerTicks{};
    std::ranges::transform(peers_, playerTicks.begin(), &Peer::lastMove);
    Update update{layout,
                  std::make_shared<const Snapshot>(takeSnapshot(++snapshotsTaken_, world, playerTicks, definitions))};
    update.events = std::exchange(events_, {});

    long long oldestNeeded = snapshotsTaken_;
    for (int index = 0; index < std::ssize(peers_); ++index) {
        const Peer& peer = peers_[index];
        const Player& player = world.players[index];
        if (player.isAbsent)
            continue;
        std::tie(update.lastMove, update.epoch, update.corrections) =
            std::tie(peer.lastMove, peer.epoch, peer.corrections);
        update.own.reset();
        if (peer.epochSeen != peer.epoch)
            update.own = {player, player.riding.horse >= 0 ? world.horses[player.riding.horse] : Horse{}};
        const auto base = std::ranges::find(snapshots_, peer.snapshotSeen, &Snapshot::number);
        send(index, write(update, base != snapshots_.end() ? base->get() : nullptr, definitions));
        oldestNeeded = std::min(oldestNeeded, peer.snapshotSeen);
    }
    std::erase_if(snapshots_, [&](const auto& old) {
        return old->number < oldestNeeded || old->tick < world.ticksPlayed - 4LL * world.tickRate;
    });
    snapshots_.push_back(update.snapshot);
}

void Server::startOver() {
    snapshots_.clear();
    events_.clear();
    for (Peer& peer : peers_)
        ++peer.epoch;
}

size_t Server::bytes() const {
    size_t sum = events_.size() * sizeof(Event);
    for (const auto& snapshot : snapshots_)
        sum += 100 + snapshot->records.size() * sizeof(Record);
    return sum;
}

} // namespace stirrup::net
