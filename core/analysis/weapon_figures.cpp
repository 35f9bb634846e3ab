#include "core/analysis/weapon_figures.h"

#include "core/gameplay/recoil.h"
#include "core/gameplay/weapon_state.h"
#include "core/movement/move.h"
#include "core/world/shots/projectiles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stirrup {

namespace {

struct Flight {
    double time = 0;
    double way = 0;
};

/// To a target on its own level. Nothing if it falls short.
std::optional<Flight> flightTo(const Weapon& weapon, double distance) {
    Flight flight{0, distance};
    if (weapon.firesProjectiles() && distance > 0) {
        const double gravity = earthGravity * weapon.projectileGravityScale;
        const double speed = weapon.projectileSpeed;
        if (distance * gravity > speed * speed)
            return std::nullopt;
        const double pitch = pitchToHit({distance, 0, 0}, weapon);
        flight.time = distance / (speed * math::cos(pitch));
        if (const double slope = math::tan(pitch); slope > 1e-6) // The length of its parabola.
            flight.way = distance / 2 * (std::hypot(1, slope) + std::asinh(slope) / slope);
    }
    return flight.way <= weapon.range ? std::optional(flight) : std::nullopt;
}

double timeWithinMagazine(const Weapon& weapon, double round) {
    const double bursts = std::floor(round / weapon.burst);
    return bursts * weapon.fireInterval + (round - bursts) * weapon.burstInterval;
}

} // namespace

double timeOfShot(const Weapon& weapon, double shot) {
    const double reloads = std::floor(shot / weapon.maxAmmo);
    const double cycle =
        timeWithinMagazine(weapon, weapon.maxAmmo - 1) + std::max(weapon.reloadTime, weapon.fireInterval);
    return reloads * cycle + timeWithinMagazine(weapon, shot - reloads * weapon.maxAmmo);
}

WeaponFigures measureWeapon(const Weapon& weapon, double targetHealth, double distance, double hitShare) {
    const std::optional<Flight> flight = flightTo(weapon, distance);
    const double damage = flight ? weapon.damage * weapon.shareAt(flight->way) * weapon.pellets * hitShare : 0;
    WeaponFigures figures{damage * weapon.burst / timeWithinMagazine(weapon, weapon.burst),
                          damage * weapon.maxAmmo / timeOfShot(weapon, weapon.maxAmmo)};
    const double shots = damage > 0 ? std::max(1.0, std::ceil(targetHealth / damage - 1e-9)) : 0;
    if (flight && shots > 0 && (!weapon.reserveAmmo || shots <= weapon.maxAmmo + *weapon.reserveAmmo)) {
        figures.shotsToKill = shots;
        figures.timeToKill = timeOfShot(weapon, shots - 1) + flight->time;
    }
    return figures;
}

WeaponFigures measureAgainst(const Weapon& weapon, const Character& target, double distance, bool isAiming) {
    const double spread = isAiming ? weapon.aimSpread.value_or(weapon.spread) : weapon.spread;
    const Vec2 size(2 * target.capsuleRadius, 2 * target.capsuleHalfHeight);
    return measureWeapon(weapon, target.maxHealth, distance, shareOnTarget(spread, size, distance));
}

std::optional<double> WeaponFigures::valueOf(WeaponFigure figure) const {
    switch (figure) {
    case WeaponFigure::timeToKill: return timeToKill;
    case WeaponFigure::roundsToKill: return shotsToKill;
    case WeaponFigure::damageWhileFiring: return burstDamagePerSecond;
    case WeaponFigure::damageWithReloads: return sustainedDamagePerSecond;
    }
    return std::nullopt;
}

double shareOnTarget(double spread, const Vec2& target, double distance) {
    const double radius = distance * math::tan(std::min(spread, 89.0));
    const Vec2 half = target / 2.0;
    if (radius <= std::min(half.x, half.y))
        return 1;
    if (radius >= length(half))
        return target.x * target.y / (std::numbers::pi * radius * radius);
    // The disc, less what lies beyond each pair of the target's edges.
    const auto shareBeyond = [&](double edge) {
        const double cosine = std::min(edge / radius, 1.0);
        return 2 * (std::acos(cosine) - cosine * std::sqrt(1 - cosine * cosine)) / std::numbers::pi;
    };
    return 1 - shareBeyond(half.x) - shareBeyond(half.y);
}

std::vector<SprayedRound> sprayOf(const Weapon& weapon, bool isAiming, int mostRounds) {
    Weapon held = weapon;
    held.automatic = true;
    const double withinBurst = weapon.burst > 1 ? weapon.burstInterval : weapon.fireInterval;
    const auto [shorter, longer] = std::minmax(weapon.fireInterval, withinBurst);
    const double dt = std::max(shorter / 8, longer / 2000);
    WeaponState state = loadedWeapon(held, -1);
    Controller controller{.pending = {.held = {Command::startFire}}};
    Recoil recoil;
    std::vector<SprayedRound> rounds;
    while (std::ssize(rounds) < std::min(mostRounds, weapon.maxAmmo)) {
        recoil.turn(controller, {}, dt);
        const TickCommands commands = controller.take();
        const int fired = stepWeapon(state, held, commands, true, dt);
        Vec2 kick{};
        for (int count = 0; count < fired; ++count) {
            RandomStream random(1, "player", std::ssize(rounds));
            SprayedRound& round = rounds.emplace_back(
                SprayedRound{Vec2(commands.yaw, commands.pitch) + kick, spreadOf(state, held, isAiming)});
            for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
                const Vec3 way = randomWithin(math::viewDirection(round.aim.x, round.aim.y), round.spread, random);
                round.pellets.emplace_back(math::atan2(way.y, way.x), math::atan2(way.z, length(horizontal(way))));
            }
            kick += noteRound(state, held);
        }
        if (fired > 0)
            recoil.noteKick(kick, held);
    }
    return rounds;
}

} // namespace stirrup
