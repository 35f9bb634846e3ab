#pragma once

#include "core/replay/moment.h"

#include <functional>

namespace stirrup::test {

/// The sample, with these players online.
struct OnlineGame : Moment {
    OnlineGame(const std::vector<PlayerStart>& starts, const std::optional<LinkSettings>& link, long long seed = 1,
               int tickRate = 60);

    Project project;

    net::Client& client(int player) { return network.value().clients.at(player); }
    OnlineGame& set(int player, Key key, double value = 1);
    /// Calls `after` for each tick.
    OnlineGame& run(
        int ticks, const std::function<void()>& after = [] {});
    OnlineGame& tap(int player, Key key) { return set(player, key).run(1).set(player, key, 0).run(1); }
    void edit(const std::string& asset, const std::string& path, const Json& value);
};

/// Four enemies around the spawn, facing each other.
std::vector<PlayerStart> fourEnemies();

} // namespace stirrup::test
