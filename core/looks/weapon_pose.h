#pragma once

#include "core/gameplay/actor.h"
#include "core/looks/placed_figure.h"

namespace stirrup {

/// Turns the upper body to where the actor aims, and lays its weapon's montage over it.
void poseForWeapon(PlacedFigure& body, const Actor& actor, const Weapon& weapon, const Rules& rules);

/// What an owner sees in first person, fixed to a view at `eye`.
PlacedFigure armsOf(const Actor& actor, const Vec3& eye, const Weapon& weapon, const Character& character,
                    const Rules& rules);

struct HeldWeapon {
    PlacedFigure figure;
    Vec3 muzzle{};   ///< Where shots leave it.
    Vec3 foregrip{}; ///< Where the other wrist goes, while it is raised.
};

/// The weapon, in the right hand of a body or of the first-person arms. `raised` is from 0 to 1, and brings the
/// holder's left hand to it.
HeldWeapon holdWeapon(PlacedFigure& holder, const Actor& actor, const Weapon& weapon, const CompiledRider& rider,
                      double raised);

} // namespace stirrup
