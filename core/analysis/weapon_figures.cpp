#include "core/analysis/weapon_figures.h"

#include <algorithm>
#include <cmath>

namespace stirrup {

double timeOfShot(const Weapon& weapon, double shot) {
    const double reloads = std::floor(shot / weapon.maxAmmo);
    return (shot - reloads) * weapon.fireInterval + reloads * std::max(weapon.reloadTime, weapon.fireInterval);
}

WeaponFigures measureWeapon(const Weapon& weapon, double targetHealth) {
    WeaponFigures figures{weapon.damage / weapon.fireInterval,
                          weapon.damage * weapon.maxAmmo / timeOfShot(weapon, weapon.maxAmmo),
                          timeOfShot(weapon, weapon.maxAmmo - 1)};
    const double shots = weapon.damage > 0 ? std::max(1.0, std::ceil(targetHealth / weapon.damage - 1e-9)) : 0;
    if (shots > 0 && (!weapon.reserveAmmo || shots <= weapon.maxAmmo + *weapon.reserveAmmo)) {
        figures.shotsToKill = shots;
        figures.timeToKill = timeOfShot(weapon, shots - 1);
    }
    return figures;
}

} // namespace stirrup
