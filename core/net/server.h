#pragma once

#include "core/net/past.h"
#include "core/net/update.h"

#include <functional>

namespace stirrup::net {

/// What an authority keeps about its clients. Its world is passed in.
class Server {
public:
    explicit Server(const World& world);

    /// Checks a player's packet, and runs its new moves.
    void receive(std::string_view packet, int player, World& world, const Past& past, const Definitions& definitions);

    /// At the end of a tick. Calls `send(player, packet)` if it is time for a snapshot.
    void broadcast(const World& world, int layout, const Definitions& definitions,
                   const std::function<void(int, std::string)>& send);

    /// After an edit that changed the layout: everyone is sent everything.
    void startOver();

    /// How many of a player's packets were damaged, impossible, repeated or overtaken.
    long long dropped(int player) const { return peers_[player].dropped; }
    size_t bytes() const;

private:
    struct Peer {
        long long lastMove = 0;
        long long latestPacket = 0;
        long long snapshotSeen = 0;
        long long epoch = 0;
        long long epochSeen = 0;
        long long corrections = 0;
        long long dropped = 0;
    };

    void noteDecisions(const World& world, bool hasAbilities);

    std::vector<Peer> peers_;
    std::vector<std::shared_ptr<const Snapshot>> snapshots_;
    std::vector<Event> events_; ///< Since the latest snapshot.
    size_t eventsNoted_ = 0;    ///< Of this tick's.
    long long snapshotsTaken_ = 0;
};

} // namespace stirrup::net
