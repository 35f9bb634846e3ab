#pragma once

#include "core/gameplay/weapon.h"

namespace stirrup {

/// With the trigger held, or pressed as fast as it allows, every shot hitting, and a reload as soon as it is empty.
struct WeaponFigures {
    double burstDamagePerSecond = 0;
    double sustainedDamagePerSecond = 0;
    double timeToEmpty = 0;
    // Nothing if it does no damage, or runs out of ammunition first.
    std::optional<double> shotsToKill;
    std::optional<double> timeToKill; ///< From the first shot to the last.
};

WeaponFigures measureWeapon(const Weapon& weapon, double targetHealth);

/// When a shot, counted from 0, is fired.
double timeOfShot(const Weapon& weapon, double shot);

} // namespace stirrup
