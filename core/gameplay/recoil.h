#pragma once

#include "core/commands/controller.h"
#include "core/gameplay/weapon.h"

namespace stirrup {

/// What a weapon has done to a player's view, in degrees to the right and up. It turns the view as their own look does,
/// so a server only sees where they aim. It keeps its weapon's timing, and so outlasts a switch.
struct Recoil {
    Vec2 due{};  ///< Of the latest tick's rounds.
    Vec2 owed{}; ///< What has yet to come back.
    double wait = 0;
    double recovery = 0;

    void noteKick(const Vec2& kick, const Weapon& weapon);

    /// After the player's own look, and before the view turns. What they pull against it does not come back as well.
    void turn(Controller& controller, const PitchLimits& limits, double dt);
};

} // namespace stirrup
