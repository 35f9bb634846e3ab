#include "core/world/shots/shots.h"

#include "core/world/shots/damage.h"
#include "core/world/shots/projectiles.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

/// From the eye toward what the crosshair is on. `kick` is that of this tick's earlier rounds.
Vec3 aimOf(const World& world, const Target& shooter, const Vec3& eye, const Vec2& kick,
           const Definitions& definitions) {
    const Actor& actor = performerOf(world, shooter);
    const Player* player = shooter.kind == Target::Kind::player ? &world.players[shooter.index] : nullptr;
    const Vec2 turn = player ? kick + player->camera.trail : Vec2{};
    const Vec3 view = math::viewDirection(actor.aimYaw + turn.x, actor.aimPitch + turn.y);
    if (!player || (player->commands.facesView() && definitions.character->firstPersonCamera.height == 0))
        return view;
    // From level with the eye, so that nothing between the camera and the character counts.
    const Vec3 start = eye + alongPlane(viewOf(world, shooter.index, definitions).position - eye, view);
    const ShotRay crosshair(start, view * definitions.weaponIn(actor.weapon).range, shooter, world, definitions);
    const Vec3 toward = crosshair.at(crosshair.firstBlocking().time) + view * 0.01 - eye;
    return distance(start, eye) > 1e-6 && dot(unit(toward), view) > 0.5 ? unit(toward) : view;
}

/// `shot` has its shooter, its weapon and its start. Returns its hit, which has yet to land.
std::optional<Event> traceShot(World& world, Event shot, const Vec3& direction, const Definitions& definitions) {
    const double range = definitions.rules->weaponAt(shot.weapon).range;
    const ShotRay ray(shot.position, direction * range, shot.source, world, definitions);
    const Crossing block = ray.firstBlocking();
    shot.position = ray.at(block.time);
    world.events.push_back(shot);
    ray.reportOverlaps(world.events, -1, block.time);
    if (block.target.kind == Target::Kind::none)
        return std::nullopt;
    Event hit = ray.eventAt(EventType::hit, block);
    hit.weapon = shot.weapon;
    hit.pellet = shot.pellet;
    hit.travelled = range * block.time;
    return hit;
}

void fireRound(World& world, const Target& shooter, const Vec2& kick, double spread, const Definitions& definitions,
               bool decides) {
    Actor& actor = performerOf(world, shooter);
    const Weapon& weapon = definitions.weaponIn(actor.weapon);
    const bool isPlayers = shooter.kind == Target::Kind::player;
    RandomStream random(world.seed, isPlayers ? "player" : "dummy",
                        actor.weapon.shotsFired++ * 1'000'003 + shooter.index);
    if (!decides && !weapon.firesProjectiles())
        return;
    Event shot{.type = EventType::shot,
               .player = isPlayers ? shooter.index : -1,
               .source = shooter,
               .position = eyeOf(actor, *definitions.character),
               .weapon = actor.weapon.asset};
    const Vec3 aim = aimOf(world, shooter, shot.position, kick, definitions);
    // They land together, so that a target that one of them kills still stops the rest.
    std::array<std::optional<Event>, mostPellets> hits;
    for (; shot.pellet < weapon.pellets; ++shot.pellet) {
        const Vec3 direction = randomWithin(aim, spread, random);
        if (!weapon.firesProjectiles()) {
            hits[shot.pellet] = traceShot(world, shot, direction, definitions);
            continue;
        }
        shot.velocity = direction * weapon.projectileSpeed;
        launch(world, shot);
        if (decides)
            world.events.push_back(shot);
    }
    for (const std::optional<Event>& hit : std::span(hits).first(weapon.pellets))
        if (hit)
            landShot(world, *hit, definitions);
}

bool isOnTheHead(const Event& hit, const World& world, const Character& character) {
    if (!isPerformer(hit.target))
        return false;
    const Capsule body = capsuleOf(performerOf(world, hit.target).character, character);
    return hit.position.z >= body.center.z + body.halfAxis + body.radius - character.headHeight;
}

} // namespace

std::optional<Vec2> useWeapon(World& world, const Target& shooter, const TickCommands& commands,
                              const Definitions& definitions, bool decides) {
    Actor& actor = performerOf(world, shooter);
    const Weapon& weapon = definitions.weaponIn(actor.weapon);
    const int rounds = handleWeapon(actor, weapon, commands, world.dt());
    Vec2 kick{};
    for (int round = 0; round < rounds; ++round) {
        const double spread = spreadOf(actor.weapon, weapon, commands.holds(Command::startAim));
        fireRound(world, shooter, kick, spread, definitions, decides);
        kick += noteRound(actor.weapon, weapon);
    }
    return rounds > 0 ? std::optional(kick) : std::nullopt;
}

void landShot(World& world, Event hit, const Definitions& definitions) {
    const Weapon& weapon = definitions.rules->weaponAt(hit.weapon);
    hit.effect = weapon.impactEffect.index;
    hit.isHeadshot = weapon.headMultiplier != 1 && isOnTheHead(hit, world, *definitions.character);
    const double damage = weapon.damage * weapon.shareAt(hit.travelled) * (hit.isHeadshot ? weapon.headMultiplier : 1);
    applyDamage(world, hit, {.damage = std::min(damage, largestNumber)}, definitions);
}

} // namespace stirrup
