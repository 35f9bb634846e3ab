#pragma once

#include "core/net/client.h"
#include "core/net/link.h"
#include "core/net/server.h"

namespace stirrup {

/// A client for each player of a world, and the links to them. That world is the server's. A plain value, like it.
struct Network {
    /// At most `mostClients` players.
    Network(const World& world, const LinkSettings& linkSettings);

    LinkSettings settings;
    net::Server server;
    net::Past past;
    std::vector<net::Client> clients;
    std::vector<net::Link> toServer;
    std::vector<net::Link> toClients;

    /// Give keys to each player in their own client's world. A pause stops all worlds and the links.
    void tick(World& world, const Definitions& definitions, const TickLog& log = {});

    /// Every world takes an edit on the same tick.
    void adopt(World& world, const Definitions& old, const Definitions& now);

    /// One world to go on from offline, or to connect afresh: the server's, with each player's input, view and HUD.
    World merged(World world, const Definitions& definitions) const;
};

} // namespace stirrup
