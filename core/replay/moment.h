#pragma once

#include "core/sim/project.h"
#include "core/sim/world.h"

namespace stirrup {

/// A world with the definitions that it lines up with. A copy is a snapshot.
struct Moment {
    World world;
    Definitions definitions;
    std::string level; ///< In place of the project's, if set.

    /// Adopts the project's edits.
    void follow(const Project& project);
    /// Any but one with a state. Assets go by name, since they can come and go while a take plays in the studio.
    void apply(const TakeEvent& event);
    void tick(const TickLog& log = {}) { stirrup::tick(world, definitions, log); }
};

} // namespace stirrup
