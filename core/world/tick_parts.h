// The players' parts of `tick`, in order. A server and its clients each run some of them. `stepSystems` comes after
// `movePlayer`, and `tellHud` last.
#pragma once

#include "core/world/players/hud_readings.h"

namespace stirrup {

class Crowd;

enum class Role {
    authority,
    /// A client's guess at its own player. It moves, and leaves all that touches anything else to the server.
    predicting,
};

/// Clears the events.
void beginTick(World& world, const TickLog& log = {});

/// Sets the `commands` of all players, or of one. Returns whether any of them asked to pause or resume.
bool readInput(World& world, const Definitions& definitions, const TickLog& log, std::optional<int> only = {});

/// Brings in the players whose time has come.
void admitPlayers(World& world, const Definitions& definitions);

/// By their `commands`.
void movePlayer(World& world, int player, const Definitions& definitions, Role role, StepLog* log = nullptr,
                Crowd* crowd = nullptr);

} // namespace stirrup
