#include "core/gameplay/weapon.h"

#include "core/math/rotation.h"
#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

/// What rounding leaves of a timer.
constexpr double noTime = 1e-9;

bool canReload(const WeaponState& state, const Weapon& weapon) {
    return state.phase != WeaponPhase::reloading && state.ammo < weapon.maxAmmo &&
           (!weapon.reserveAmmo || state.reserve > 0);
}

void finishReload(WeaponState& state, const Weapon& weapon) {
    const int loaded = std::min(weapon.maxAmmo - state.ammo, weapon.reserveAmmo ? state.reserve : weapon.maxAmmo);
    state.ammo += loaded;
    state.reserve -= weapon.reserveAmmo ? loaded : 0;
    state.reloadLeft = 0;
    state.phase = WeaponPhase::idle;
}

} // namespace

WeaponState loadedWeapon(const Weapon& weapon) {
    return {.ammo = weapon.maxAmmo, .reserve = weapon.reserveAmmo.value_or(0)};
}

int stepWeapon(WeaponState& state, const Weapon& weapon, const TickCommands& commands, bool isUsable, double dt) {
    const bool isAsked = commands.asks(Command::startFire);
    const bool isPressed = !std::exchange(state.wasAsked, isAsked) && isAsked;
    state.isPressUnused = isPressed || (state.isPressUnused && commands.holds(Command::startFire));
    state.sinceShot += dt;
    state.cooldown = state.phase == WeaponPhase::firing ? state.cooldown - dt : std::max(state.cooldown - dt, 0.0);

    if (state.phase == WeaponPhase::reloading && isUsable && (state.reloadLeft -= dt) <= noTime)
        finishReload(state, weapon);
    if (isUsable && canReload(state, weapon) &&
        (commands.asks(Command::reload) || (weapon.autoReload && state.ammo == 0))) {
        state.phase = WeaponPhase::reloading;
        state.reloadLeft = weapon.reloadTime;
    }
    if (state.phase == WeaponPhase::reloading && isUsable)
        return 0;

    // A press and a release within one tick still fire once.
    const auto wantsShot = [&] {
        return isUsable && state.ammo > 0 &&
               (state.isPressUnused || (weapon.automatic && commands.holds(Command::startFire)));
    };
    int shots = 0;
    for (; wantsShot() && state.cooldown <= noTime; ++shots) {
        --state.ammo;
        state.cooldown += weapon.fireInterval;
        state.isPressUnused = false;
        state.sinceShot = 0;
    }
    state.reloadLeft = 0;
    state.phase = wantsShot() && commands.holds(Command::startFire) ? WeaponPhase::firing : WeaponPhase::idle;
    return shots;
}

void addAmmo(WeaponState& state, const Weapon& weapon, int amount) {
    if (weapon.reserveAmmo)
        state.reserve = std::min(state.reserve + amount, static_cast<int>(largestNumber));
    else
        state.ammo = std::min(state.ammo + amount, weapon.maxAmmo);
}

void adopt(WeaponState& state, const Weapon& old, const Weapon& now) {
    state.ammo = state.ammo == old.maxAmmo ? now.maxAmmo : std::min(state.ammo, now.maxAmmo);
    if (old.reserveAmmo != now.reserveAmmo)
        state.reserve = now.reserveAmmo.value_or(0);
    state.cooldown = std::min(state.cooldown, now.fireInterval);
    state.reloadLeft = std::min(state.reloadLeft, now.reloadTime);
}

Vec3 randomWithin(const Vec3& axis, double degrees, RandomStream& random) {
    if (degrees == 0)
        return axis;
    const double along = random.between(math::cos(degrees), 1);
    const Vec3 across = math::viewDirection(random.between(0, 360), 0) * std::sqrt(std::max(0.0, 1 - along * along));
    return turnBetween(worldUp, axis) * (across + worldUp * along);
}

} // namespace stirrup
