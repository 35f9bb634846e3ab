#pragma once

#include "core/net/past.h"
#include "core/net/track.h"
#include "core/net/update.h"

namespace stirrup::net {

/// The ticks between a client's packets, and between the server's.
inline int ticksBetweenMoves(int tickRate) {
    return std::max(tickRate / 30, 1);
}
inline int ticksBetweenSnapshots(int tickRate) {
    return std::max(tickRate / 20, 1);
}

/// One player's machine. It knows the server only by the packets that it is given.
class Client {
public:
    /// `start` is the level as it is loaded.
    Client(World start, int player);

    World world;
    long long corrections = 0;
    long long bytesIn = 0;
    long long bytesOut = 0;
    long long dropped = 0;

    const Player& self() const { return world.players[player_]; }

    // A tick, in order.
    void receive(std::string_view packet, const Past& past, const Definitions& definitions);
    void showOthers(const Definitions& definitions);
    void predict(const Past& past, const Definitions& definitions, StepLog* log);
    /// Nothing on most ticks.
    std::optional<std::string> send(int layout, const Definitions& definitions);

    void adopt(const Definitions& old, const Definitions& now, bool isNewLayout);
    /// Besides its world.
    size_t bytes() const;

private:
    struct SavedMove {
        long long tick;
        Move move;
    };

    void run(const SavedMove& saved, const Past& past, const Definitions& definitions, StepLog* log);
    void take(const Snapshot& snapshot, const Snapshot* previous, const Definitions& definitions);
    /// `own` is as of `tick`.
    void startOverFrom(const OwnState& own, long long tick, const Past& past, const Definitions& definitions);
    /// A switch shows at once. Until the server has heard of it, so does that weapon's ammunition.
    void showPredictedWeapon();
    void hear(Event event, const Definitions& definitions);

    int player_;
    /// Its facing and animation follow its own trigger at once. What the HUD shows comes from the server.
    WeaponState predictedWeapon_;
    std::vector<SavedMove> unacknowledged_;
    std::vector<std::shared_ptr<const Snapshot>> snapshots_;
    std::vector<Track> tracks_;
    long long epoch_ = 0;
    long long latestSnapshot_ = 0;
    long long packetsSent_ = 0;
};

} // namespace stirrup::net
