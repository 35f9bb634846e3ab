#pragma once

#include "core/gameplay/weapon.h"
#include "core/movement/character.h"

namespace stirrup {

/// With the trigger held, or pressed as fast as it allows, every pellet hitting the body, and a reload as soon as it is
/// empty.
struct WeaponFigures {
    double burstDamagePerSecond = 0;
    double sustainedDamagePerSecond = 0;
    // Nothing if it does no damage, cannot reach, or runs out of ammunition first.
    std::optional<double> shotsToKill; ///< Rounds.
    std::optional<double> timeToKill;  ///< From the first round to the last one's hit.

    std::optional<double> valueOf(WeaponFigure figure) const;
};

/// Against a target on its own level. `hitShare` is the share of the pellets that hit.
WeaponFigures measureWeapon(const Weapon& weapon, double targetHealth, double distance = 0, double hitShare = 1);

/// Aimed at the middle of a character. Only the pellets that its spread leaves on that count.
WeaponFigures measureAgainst(const Weapon& weapon, const Character& target, double distance, bool isAiming);

/// When a round, counted from 0, is fired.
double timeOfShot(const Weapon& weapon, double shot);

/// The share of one round's pellets that its spread leaves on a target of this width and height, aimed at its middle.
double shareOnTarget(double spread, const Vec2& target, double distance);

/// A round of a spray, by the simulation's own code, with no hand pulling against the recoil.
struct SprayedRound {
    Vec2 aim{}; ///< From the first round's, in degrees to the right and up.
    double spread = 0;
    std::vector<Vec2> pellets; ///< Likewise.
};

/// One magazine, or its first `mostRounds`, as fast as it fires.
std::vector<SprayedRound> sprayOf(const Weapon& weapon, bool isAiming, int mostRounds);

} // namespace stirrup
