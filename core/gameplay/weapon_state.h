// The weapon in an actor's hands.
#pragma once

#include "core/commands/controller.h"
#include "core/gameplay/weapon.h"
#include "core/math/random_stream.h"

namespace stirrup {

enum class WeaponPhase { idle, firing, reloading, equipping };

inline constexpr std::array<std::string_view, 4> weaponPhaseNames{"idle", "firing", "reloading", "equipping"};

constexpr std::string_view nameOf(WeaponPhase phase) {
    return weaponPhaseNames[static_cast<size_t>(phase)];
}

struct WeaponState {
    int asset = -1; ///< -1 is the default weapon, of a project that has none.
    WeaponPhase phase = WeaponPhase::idle;
    int ammo = 0;
    int reserve = 0;     ///< Counts only if the weapon has a limit.
    double cooldown = 0; ///< Until it may fire again. What a tick overshoots is carried on, so that it never drifts.
    double reloadLeft = 0;
    bool wasAsked = false; ///< To start firing, in the tick before.
    bool isPressUnused = false;
    long long shotsFired = 0;
    double sinceShot = largestNumber;
    double equipLeft = 0;
    int burstLeft = 0;
    int sprayed = 0; ///< Its place in the recoil pattern.
    double bloom = 0;
};

WeaponState loadedWeapon(const Weapon& weapon, int asset);

/// One tick. Returns the number of rounds that it fires. A weapon that is not `isUsable` stops whatever it was doing.
int stepWeapon(WeaponState& state, const Weapon& weapon, const TickCommands& commands, bool isUsable, double dt);

/// Drops the rest of a burst. The next one then waits as if this one were whole.
void endBurst(WeaponState& state, const Weapon& weapon);

/// How far the next round can stray, in degrees.
double spreadOf(const WeaponState& state, const Weapon& weapon, bool isAiming);

/// After each round: widens the spread, and returns the round's kick.
Vec2 noteRound(WeaponState& state, const Weapon& weapon);

/// Into the reserve or, if that has no limit, the magazine.
void addAmmo(WeaponState& state, const Weapon& weapon, int amount);

void adopt(WeaponState& state, const Weapon& old, const Weapon& now);

/// A unit vector, uniform within `degrees` of the unit vector `axis`.
Vec3 randomWithin(const Vec3& axis, double degrees, RandomStream& random);

} // namespace stirrup
