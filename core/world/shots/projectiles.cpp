#include "core/world/shots/projectiles.h"

#include "core/movement/move.h"
#include "core/world/crowd.h"
#include "core/world/level/match_objects.h"
#include "core/world/shots/shots.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

constexpr double longestProjectileLife = 60;
/// Each tick's ray starts this far back, in cm, so that rounding leaves no gap between two of them for a thin wall.
constexpr double rayOverlap = 1e-4;

/// Returns whether it flies on.
bool fly(Projectile& projectile, World& world, const Definitions& definitions, bool decides) {
    const Weapon& weapon = definitions.rules->weaponAt(projectile.weapon);
    const double dt = world.dt();
    const Vec3 gravity = worldUp * (-earthGravity * weapon.projectileGravityScale);
    const Vec3 whole = (projectile.velocity + gravity * (dt / 2)) * dt;
    const double rangeLeft = std::max(weapon.range - projectile.travelled, 0.0);
    const Vec3 way = capLength(whole, rangeLeft);
    const Vec3 back = projectile.age > 0 ? unit(way) * rayOverlap : Vec3{};
    const ShotRay ray(projectile.position - back, way + back, projectile.shooter, world, definitions, dt);
    const Crossing block = ray.firstBlocking();
    projectile.travelled += length(way) * block.time;
    projectile.position += way;
    projectile.velocity += gravity * dt;
    projectile.age += dt;
    if (decides)
        ray.reportOverlaps(world.events, isZero(back) ? 0 : rayOverlap / length(way + back), block.time);
    if (block.target.kind == Target::Kind::none)
        return length(whole) < rangeLeft && projectile.age < longestProjectileLife &&
               projectile.position.z >= definitions.stage->killHeight;
    if (decides) {
        Event hit = ray.eventAt(EventType::hit, block);
        hit.weapon = projectile.weapon;
        hit.pellet = projectile.pellet;
        hit.travelled = projectile.travelled;
        landShot(world, hit, definitions);
    }
    return false;
}

} // namespace

void launch(World& world, const Event& shot) {
    world.projectiles.push_back({shot.source, shot.weapon, shot.pellet, shot.position, shot.velocity});
}

void stepProjectiles(World& world, const Definitions& definitions, bool decides) {
    std::vector<Projectile>& all = world.projectiles;
    if (all.empty())
        return;
    Crowd crowd(world, definitions);
    size_t kept = 0;
    for (size_t index = all.size() - std::min(all.size(), mostProjectiles); index < all.size(); ++index) {
        crowd.noteShot();
        if (fly(all[index], world, definitions, decides))
            all[kept++] = all[index];
    }
    all.resize(kept);
}

void adoptProjectiles(World& world, const Definitions& old, const Definitions& now) {
    if (!old.stage->isSameLevelAs(*now.stage))
        world.projectiles.clear();
    if (world.projectiles.empty())
        return;
    const std::vector<int> weapons = matchByName(old.rules->weapons, now.rules->weapons);
    const std::vector<int> dummies = matchObjects(*old.stage, *now.stage, &Stage::dummies);
    for (Projectile& projectile : world.projectiles) {
        projectile.weapon = follow(weapons, projectile.weapon);
        if (projectile.shooter.kind == Target::Kind::dummy)
            projectile.shooter.index = dummies[projectile.shooter.index];
    }
    std::erase_if(world.projectiles, [](const Projectile& one) { return one.weapon < 0 || one.shooter.index < 0; });
}

void dropOwnerlessProjectiles(World& world) {
    std::erase_if(world.projectiles, [&](const Projectile& one) {
        return one.weapon < 0 || !isPerformer(one.shooter) || !exists(one.shooter, world);
    });
}

void describeProjectiles(StateVisitor& v, World& world, const Definitions& definitions) {
    v.list("projectiles", world.projectiles, mostProjectiles, [&](Projectile& projectile) {
        Target& shooter = projectile.shooter;
        v.choice("shooter", shooter.kind, {"none", "object", "player", "dummy"});
        if (shooter.kind == Target::Kind::dummy)
            v.reference("dummy", shooter.index, definitions.stage->all<Dummies>().names);
        else
            v.count("player", shooter.index, 0, mostPlayers);
        v.reference("weapon", projectile.weapon, definitions.rules->weapons);
        v.count("pellet", projectile.pellet);
        v.vector("position", projectile.position);
        v.vector("velocity", projectile.velocity);
        v.number("travelled", projectile.travelled, 0);
        v.number("age", projectile.age, 0);
    });
}

double pitchToHit(const Vec3& way, const Weapon& weapon) {
    const double across = length(horizontal(way));
    const double gravity = weapon.firesProjectiles() ? earthGravity * weapon.projectileGravityScale : 0;
    if (gravity == 0 || across == 0)
        return math::atan2(way.z, across);
    const double squared = weapon.projectileSpeed * weapon.projectileSpeed;
    const double lift = gravity * across * across + 2 * way.z * squared;
    const double spare = squared * squared - gravity * lift;
    return spare < 0 ? 45 : math::atan2(lift, across * (squared + std::sqrt(spare)));
}

} // namespace stirrup
