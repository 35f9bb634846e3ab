#pragma once

#include "core/gameplay/figures.h"
#include "core/world/world.h"

namespace stirrup {

/// The figures that show one player or dummy.
struct ActorView {
    std::vector<PlacedFigure> parts; ///< The body or, in first person, the arms and then the legs.
    std::optional<PlacedFigure> weapon;
};

/// Whether any action is bound to the command. A player is armed, and a HUD has a button, only if one is.
bool isBound(Command command, const Definitions& definitions);

/// `isOwnView` is whether this is a player as seen through their own camera.
ActorView viewOfActor(const World& world, const Target& actor, const Definitions& definitions, bool isOwnView);

} // namespace stirrup
