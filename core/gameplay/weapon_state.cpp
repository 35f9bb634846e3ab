#include "core/gameplay/weapon_state.h"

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

void coolDown(WeaponState& state, const Weapon& weapon, double dt) {
    const bool isFiring = state.phase == WeaponPhase::firing;
    state.sinceShot += dt;
    state.cooldown = isFiring ? state.cooldown - dt : std::max(state.cooldown - dt, 0.0);
    if (const double resting = std::min(state.sinceShot - weapon.recoveryDelay, dt); resting > 0)
        state.bloom = std::max(state.bloom - weapon.bloomRecovery * resting, 0.0);
    if (!isFiring && state.sinceShot > weapon.fireInterval + weapon.recoveryDelay)
        state.sprayed = 0;
}

/// Returns whether it is out and ready.
bool takeOut(WeaponState& state, double dt) {
    if (state.phase != WeaponPhase::equipping)
        return true;
    if (state.equipLeft > noTime) {
        state.equipLeft = std::max(state.equipLeft - dt, 0.0);
        return false;
    }
    state.equipLeft = 0;
    state.phase = WeaponPhase::idle;
    return true;
}

int fire(WeaponState& state, const Weapon& weapon, bool isHeld, bool isUsable) {
    // A press and a release within one tick still fire once.
    const auto wantsRound = [&] {
        return isUsable && state.ammo > 0 &&
               (state.burstLeft > 0 || state.isPressUnused || (weapon.automatic && isHeld));
    };
    int rounds = 0;
    for (; wantsRound() && state.cooldown <= noTime; ++rounds) {
        if (state.burstLeft == 0) {
            state.burstLeft = weapon.burst;
            state.isPressUnused = false;
        }
        state.burstLeft = std::min(state.burstLeft - 1, --state.ammo);
        state.cooldown += state.burstLeft > 0 ? weapon.burstInterval : weapon.fireInterval;
        state.sinceShot = 0;
    }
    state.reloadLeft = 0;
    state.phase = wantsRound() && (isHeld || state.burstLeft > 0) ? WeaponPhase::firing : WeaponPhase::idle;
    return rounds;
}

} // namespace

WeaponState loadedWeapon(const Weapon& weapon, int asset) {
    return {.asset = asset, .ammo = weapon.maxAmmo, .reserve = weapon.reserveAmmo.value_or(0)};
}

int stepWeapon(WeaponState& state, const Weapon& weapon, const TickCommands& commands, bool isUsable, double dt) {
    const bool isAsked = commands.asks(Command::startFire);
    const bool isPressed = !std::exchange(state.wasAsked, isAsked) && isAsked;
    state.isPressUnused = isPressed || (state.isPressUnused && commands.holds(Command::startFire));
    coolDown(state, weapon, dt);
    if (!takeOut(state, dt))
        return 0;

    if (state.phase == WeaponPhase::reloading && isUsable && (state.reloadLeft -= dt) <= noTime)
        finishReload(state, weapon);
    if (isUsable && canReload(state, weapon) &&
        (commands.asks(Command::reload) || (weapon.autoReload && state.ammo == 0))) {
        state.phase = WeaponPhase::reloading;
        state.reloadLeft = weapon.reloadTime;
    }
    if (state.phase == WeaponPhase::reloading || !isUsable || state.ammo == 0)
        endBurst(state, weapon);
    if (state.phase == WeaponPhase::reloading && isUsable)
        return 0;
    return fire(state, weapon, commands.holds(Command::startFire), isUsable);
}

void endBurst(WeaponState& state, const Weapon& weapon) {
    if (std::exchange(state.burstLeft, 0) > 0)
        state.cooldown = std::max(state.cooldown + weapon.fireInterval - weapon.burstInterval, 0.0);
}

double spreadOf(const WeaponState& state, const Weapon& weapon, bool isAiming) {
    const double own = isAiming ? weapon.aimSpread.value_or(weapon.spread) : weapon.spread;
    return std::min(own + state.bloom, 90.0);
}

Vec2 noteRound(WeaponState& state, const Weapon& weapon) {
    state.bloom = std::min(state.bloom + weapon.bloom, weapon.maxBloom);
    const Vec2 kick = weapon.kickOf(state.sprayed);
    state.sprayed = std::min(state.sprayed + 1, static_cast<int>(weapon.recoil.size()));
    return kick;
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
    state.burstLeft = std::min(state.burstLeft, now.burst - 1);
    state.cooldown = std::min(state.cooldown, state.burstLeft > 0 ? now.burstInterval : now.fireInterval);
    state.reloadLeft = std::min(state.reloadLeft, now.reloadTime);
    state.equipLeft = std::min(state.equipLeft, now.equipTime);
    state.bloom = std::min(state.bloom, now.maxBloom);
}

Vec3 randomWithin(const Vec3& axis, double degrees, RandomStream& random) {
    if (degrees == 0)
        return axis;
    const double along = random.between(math::cos(degrees), 1);
    const Vec3 across = math::viewDirection(random.between(0, 360), 0) * std::sqrt(std::max(0.0, 1 - along * along));
    return turnBetween(worldUp, axis) * (across + worldUp * along);
}

} // namespace stirrup
