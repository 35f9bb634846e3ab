// Runs all of a world's systems, in their one order.
#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Where a world runs.
struct Machine {
    bool decides = true; ///< It is no client.
    bool shows = true;   ///< It is no server.
    std::optional<int> player;

    static Machine server() { return {true, false}; }
    static Machine clientOf(int player) { return {false, true, player}; }
};

/// Calls one of their functions in each system that has it.
template <class Function, class... Arguments>
void runSystems(Function System::*function, Arguments&&... arguments) {
    for (const System* system : LevelKinds::systems)
        if (system->*function)
            (system->*function)(arguments...);
}

/// Their part of a tick, after which projectiles fly and blows land.
void stepSystems(World& world, const Definitions& definitions, const Machine& machine);

/// Sets `world.props` to what is solid of them now.
void gatherProps(World& world, const Definitions& definitions);

/// All of a world's state.
void visitState(StateVisitor& visitor, World& world, const Definitions& definitions);

/// Makes again all that follows from the state, so that the world goes on as one that was read from it would.
void rebuildFromState(World& world, const Definitions& definitions);

} // namespace stirrup
