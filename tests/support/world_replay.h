#pragma once

#include "core/project/take.h"

#include <stirrup/world.hpp>

namespace stirrup::test {

/// Plays a take's players and keys through the C interface, as a game would.
class WorldReplay {
public:
    WorldReplay(const runtime::Bundle& bundle, const Take& take, const Json& tree);

    runtime::World world;
    std::vector<runtime::Player> players;

    /// Gives the keys of this tick, and runs it.
    StirrupSummary tick(long long number);

private:
    const Take& take_;
    std::vector<runtime::Id> keys_; ///< Of each event.
};

} // namespace stirrup::test
