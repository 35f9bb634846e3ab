#pragma once

#include "core/net/network.h"
#include "core/project/project.h"
#include "core/project/take.h"
#include "core/state/hash.h"
#include "core/world/world.h"

namespace stirrup {

/// A world with the definitions that it lines up with. A copy is a snapshot.
struct Moment {
    World world; ///< Online, the server's.
    Definitions definitions;
    std::string level; ///< In place of the project's, if set.

    std::optional<Network> network;

    /// What a player's machine believes, with their input and their HUD.
    const World& seenBy(int player) const { return network ? network->clients[player].world : world; }

    /// One world that has all of it but the packets under way.
    World whole() const { return network ? network->merged(world, definitions) : world; }
    /// Goes online with fresh links, or with nothing offline. Too many players for that stay offline.
    void connect(std::optional<LinkSettings> settings);
    std::optional<LinkSettings> link() const { return network ? std::optional(network->settings) : std::nullopt; }

    /// Adopts the project's edits.
    void follow(const Project& project);
    /// Any but one with a state. Assets go by name, since they can come and go while a take plays in the studio.
    void apply(const TakeEvent& event);
    void tick(const TickLog& log = {}) {
        network ? network->tick(world, definitions, log) : stirrup::tick(world, definitions, log);
    }
};

/// As a take stores it. Online, it is that of `whole`, with the link's settings.
Json stateOf(const Moment& moment);

/// Online, of every world and of the bytes that have arrived.
std::uint64_t hashOf(const Moment& moment);

} // namespace stirrup
