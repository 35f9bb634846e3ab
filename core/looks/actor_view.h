#pragma once

#include "core/looks/mount_view.h"
#include "core/looks/weapon_pose.h"
#include "core/world/world.h"

namespace stirrup {

/// The figures that show one player or dummy.
struct ActorView {
    /// The body or, in first person, the arms, the legs and the body's shadow. Then its props.
    std::vector<PlacedFigure> parts;
    std::optional<HeldWeapon> weapon;
};

/// `isOwnView` is whether this is a player as seen through their own camera.
ActorView viewOfActor(const World& world, const Target& actor, const Definitions& definitions, bool isOwnView);

MountView viewOfHorse(const World& world, int horse, const Definitions& definitions);

} // namespace stirrup
