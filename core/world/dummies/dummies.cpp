#include "core/world/dummies/dummies.h"

#include "core/gameplay/abilities/adoption.h"
#include "core/gameplay/on_foot.h"
#include "core/world/abilities/performer_state.h"
#include "core/world/abilities/performing.h"
#include "core/world/body_state.h"
#include "core/world/crowd.h"
#include "core/world/level/match_objects.h"
#include "core/world/shots/projectiles.h"
#include "core/world/shots/shots.h"
#include <utility>

namespace stirrup {

namespace {

int weaponOf(const DummyObject& dummy, const Definitions& definitions) {
    return dummy.weapon.index >= 0 ? dummy.weapon.index : definitions.weaponIndex();
}

/// The way to the next point of its round, which starts and ends where it was placed.
Vec3 patrol(Dummy& dummy, const DummyObject& object, const Character& character, double dt) {
    if (object.patrol.empty())
        return {};
    const auto wayTo = [&](size_t point) {
        return horizontal(object.position + (point < object.patrol.size() ? object.patrol[point] : Vec3{}) -
                          dummy.character.position);
    };
    if (length(wayTo(dummy.nextPoint)) < 20 + object.patrolSpeed * dt)
        dummy.nextPoint = (dummy.nextPoint + 1) % (object.patrol.size() + 1);
    return unit(wayTo(dummy.nextPoint)) *
           (object.patrolSpeed / std::max({character.maxWalkSpeed, object.patrolSpeed, 1.0}));
}

/// From its eye to the nearest enemy player that it has in range and in sight.
std::optional<Vec3> findEnemy(const Dummy& dummy, const Weapon& weapon, const World& world,
                              const Definitions& definitions) {
    std::optional<Vec3> nearest;
    const Vec3 eye = eyeOf(dummy, *definitions.character);
    for (const Player& player : world.players) {
        const Vec3 way = capsuleOf(player.character, *definitions.character).center - eye;
        if (player.isAlive() && player.team != dummy.team &&
            length(way) < (nearest ? length(*nearest) : weapon.range) && !firstBlock(eye, way, world, definitions))
            nearest = way;
    }
    return nearest;
}

/// The level way to the nearest enemy player that it would chase.
std::optional<Vec3> findOpponent(const Dummy& dummy, const DummyObject& object, const World& world) {
    std::optional<Vec3> nearest;
    for (const Player& player : world.players)
        if (const Vec3 way = player.character.position - dummy.character.position;
            player.isAlive() && player.team != dummy.team &&
            length(way) < (nearest ? length(*nearest) : object.chaseRange))
            nearest = way;
    return nearest;
}

void fight(TickCommands& commands, Dummy& dummy, const DummyObject& object, const World& world,
           const Character& character) {
    const std::optional<Vec3> way = object.chaseRange > 0 ? findOpponent(dummy, object, world) : std::nullopt;
    const bool isThere = way && length(*way) <= object.fightDistance;
    if (way) {
        const double share = object.patrolSpeed / std::max({character.maxWalkSpeed, object.patrolSpeed, 1.0});
        commands.yaw = math::atan2(way->y, way->x);
        commands.move = isThere ? Vec3{} : unit(horizontal(*way)) * share;
        // An ability's lock has the say over where it faces.
        if (const double most = character.turnRate() * world.dt();
            isThere && dummy.abilities.running.empty() && dummy.abilities.stopLeft == 0)
            dummy.character.facing =
                math::wrapAngle(dummy.character.facing +
                                std::clamp(math::wrapAngle(commands.yaw - dummy.character.facing), -most, most));
    }
    if (object.repeat.index < 0)
        return;
    if (dummy.sinceRepeat >= object.repeatInterval - microsecond && (isThere || object.chaseRange == 0)) {
        commands.note(AbilityRequest{object.repeat.index});
        dummy.sinceRepeat = 0;
    }
    dummy.sinceRepeat = std::min(dummy.sinceRepeat + world.dt(), largestNumber);
}

void stepDummy(World& world, int index, const Definitions& definitions, Crowd& crowd) {
    const Target self{Target::Kind::dummy, index};
    Dummy& dummy = world.dummies[index];
    const DummyObject& object = definitions.stage->dummies[index];
    const Weapon& weapon = definitions.weaponIn(dummy.weapon);
    TickCommands commands{.yaw = dummy.character.facing};
    const bool isHostile = object.shootsOnSight || (object.shootsBack && dummy.sinceHurt < DummyObject::grudgeTime);
    if (const auto way = isHostile && dummy.isAlive() ? findEnemy(dummy, weapon, world, definitions) : std::nullopt) {
        commands.yaw = math::atan2(way->y, way->x);
        commands.pitch = pitchToHit(*way, weapon);
        commands.held.set(Command::startAim);
        // It turns first, and squeezes again for each shot.
        commands.held.set(Command::startFire, std::abs(math::wrapAngle(commands.yaw - dummy.character.facing)) < 20);
        commands.requests.set(Command::startFire, commands.holds(Command::startFire) && !dummy.weapon.wasAsked);
    } else if (dummy.isAlive()) {
        commands.move = patrol(dummy, object, *definitions.character, world.dt());
        fight(commands, dummy, object, world, *definitions.character);
    }
    if (dummy.weapon.ammo == 0)
        commands.requests.set(Command::reload);

    const size_t firstEvent = world.events.size();
    Performing performing(world, self, commands, definitions);
    if (const TickCommands& asked = performing.commands(); !performing.isStopped()) {
        // One that stands still bumps into no one, so a range of targets costs no more than their number.
        const bool stands = isZero(asked.move) && isZero(dummy.character.velocity) &&
                            isOnGround(dummy.character.mode) && dummy.abilities.running.empty();
        const Place place = stands ? placeIn(world, definitions) : crowd.placeAround(self);
        const auto events = std::ssize(world.events);
        stepOnFoot(dummy, performing.turnIn(place));
        const auto eventsOfMove = std::ssize(world.events);
        performing.afterMoving(events);
        // Its landings are no news.
        world.events.erase(world.events.begin() + events, world.events.begin() + eventsOfMove);
        useWeapon(world, self, asked, definitions);
    }
    for (const Event& event : std::span(world.events).subspan(firstEvent)) {
        if (event.type == EventType::shot)
            crowd.noteShot();
        else if (event.type == EventType::died)
            crowd.follow(event.target);
    }
}

} // namespace

OrientedBox addToStage(Stage& stage, const DummyObject& object, int) {
    stage.dummies.push_back(object);
    return {object.position, math::Yaw(object.yaw), Bounds::around(worldUp * 90.0, {40, 40, 90})};
}

void visitState(StateVisitor& v, Dummy& dummy, const Definitions& definitions) {
    visitState(v, static_cast<Performer&>(dummy), definitions);
    v.count("nextPoint", dummy.nextPoint);
    v.number("sinceRepeat", dummy.sinceRepeat, 0);
}

namespace {

void placeDummy(World& world, int index, const Definitions& definitions) {
    const DummyObject& object = definitions.stage->dummies[index];
    Dummy& dummy = world.dummies[index];
    static_cast<Actor&>(dummy) = {};
    dummy.nextPoint = 0;
    dummy.sinceRepeat = 0;
    startAfresh(dummy.abilities, *definitions.rules);
    dummy.character = placeCharacter(*definitions.character, object.position, object.yaw, placeIn(world, definitions));
    dummy.health = object.health;
    dummy.team = object.team;
    const int weapon = weaponOf(object, definitions);
    dummy.weapon = loadedWeapon(definitions.rules->weaponAt(weapon), weapon);
}

void stepDummies(World& world, const Definitions& definitions) {
    Crowd crowd(world, definitions);
    for (int index = 0; index < std::ssize(world.dummies); ++index) {
        Dummy& dummy = world.dummies[index];
        const bool hasWaited =
            !dummy.isAlive() && (dummy.deadTime += world.dt()) >= definitions.stage->dummies[index].respawnTime - 1e-9;
        if (hasWaited || dummy.character.position.z < definitions.stage->killHeight) {
            cancelAbilities(world, {Target::Kind::dummy, index}, definitions);
            placeDummy(world, index, definitions);
            world.events.push_back(
                {.type = EventType::respawned, .player = -1, .target = {Target::Kind::dummy, index}});
        } else {
            stepDummy(world, index, definitions, crowd);
        }
        crowd.follow({Target::Kind::dummy, index});
    }
}

void adoptDummies(World& world, const Definitions& old, const Definitions& now) {
    if (!differBeyondInput(old, now))
        return;
    const std::vector<DummyObject>& objects = now.stage->dummies;
    const std::vector<int> sources = sourcesOf(matchObjects(*old.stage, *now.stage, &Stage::dummies), objects.size());
    const std::vector<Dummy> before = std::exchange(world.dummies, std::vector<Dummy>(objects.size()));
    for (int index = 0; index < std::ssize(objects); ++index) {
        const DummyObject* was = sources[index] >= 0 ? &old.stage->dummies[sources[index]] : nullptr;
        Dummy& dummy = world.dummies[index];
        if (was) {
            dummy = before[sources[index]];
            adopt(dummy.animator, old.rules->montages, now.rules->montages);
            adoptAbilities(dummy, *old.rules, *now.rules);
        }
        if (!was || was->position != objects[index].position || was->yaw != objects[index].yaw) {
            placeDummy(world, index, now);
            continue;
        }
        dummy.health *= objects[index].health / was->health;
        dummy.team = objects[index].team;
        const Weapon& wasHeld = old.weaponIn(dummy.weapon);
        dummy.weapon.asset = weaponOf(objects[index], now);
        adopt(dummy.weapon, wasHeld, now.weaponIn(dummy.weapon));
        adopt(dummy.character, *old.character, *now.character);
    }
}

void placeDummies(World& world, const Definitions& definitions) {
    world.dummies.resize(definitions.stage->dummies.size());
    for (int dummy = 0; dummy < std::ssize(world.dummies); ++dummy)
        placeDummy(world, dummy, definitions);
}

void describeDummies(StateVisitor& v, World& world, const Definitions& definitions) {
    v.each(Dummies::system.name, definitions.stage->all<Dummies>().names,
           [&](int index) { visitState(v, world.dummies[index], definitions); });
}

/// A dummy's weapon is the level's to say, whatever a take has stored.
void armDummies(World& world, const Definitions& definitions) {
    for (size_t index = 0; index < world.dummies.size(); ++index)
        world.dummies[index].weapon.asset = weaponOf(definitions.stage->dummies[index], definitions);
}

} // namespace

const System Dummies::system{
    .name = "dummies",
    .place = placeDummies,
    .step = stepDummies,
    .adopt = adoptDummies,
    .describe = describeDummies,
    .hasOwnRecords = true,
    .rebuild = armDummies,
};

} // namespace stirrup
