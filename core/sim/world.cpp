#include "core/sim/world.h"

#include "core/assets/names.h"
#include "core/gameplay/on_foot.h"
#include "core/gameplay/riding.h"
#include "core/sim/bindings.h"
#include "core/sim/crowd.h"
#include "core/sim/horses.h"
#include "core/sim/world_view.h"

#include "core/sim/drops.h"
#include "core/sim/dummies.h"
#include "core/sim/shots.h"
#include "core/sim/zones.h"
#include <algorithm>

namespace stirrup {
namespace {

/// Enough for all but a weapon that fires several times in a tick.
constexpr size_t usualEventsPerActor = 24;
constexpr int promptsPerSecond = 10;

Status statusOf(const Player& player, const Definitions& definitions) {
    const Weapon& weapon = definitions.weapon();
    return {player.health,
            definitions.character->maxHealth,
            player.weapon.ammo,
            weapon.maxAmmo,
            weapon.reserveAmmo ? player.weapon.reserve : -1,
            player.isJumping,
            player.isAlive() && player.weapon.phase == WeaponPhase::reloading,
            player.isAlive() && player.character.mode == MovementMode::climbing,
            player.announced.prompt};
}

/// Raises the events that the HUD lives on, and hands every HUD all of the tick's.
void tellHuds(World& world, const Definitions& definitions) {
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        player.isJumping = player.isJumping && player.isAlive() && player.character.mode == MovementMode::falling;
        Status now = statusOf(player, definitions);
        const auto changesIt = [](const Event& event) {
            return event.type != EventType::shot && event.type != EventType::hit &&
                   event.type != EventType::ammoChanged;
        };
        if (std::ranges::any_of(world.events, changesIt) ||
            world.ticksDone % std::max(1, world.tickRate / promptsPerSecond) == 0)
            now.prompt = player.riding.phase == Riding::Phase::seated ? Target{Target::Kind::player, index}
                                                                      : targetInReach(world, index, definitions);
        announce(player.announced, now, index, world.events);
        player.hud.listen(world.events, index, world.isPaused ? 0 : world.dt());
    }
}

/// After a death, on foot where they began. A fall out of the world goes to the level's spawn.
void respawn(World& world, int index, const Definitions& definitions, PlayerStart start) {
    start.team = world.players[index].team;
    start.riding.clear();
    place(world, index, definitions, start);
    world.events.push_back({EventType::respawned, index});
}

void movePlayer(World& world, int index, const Definitions& definitions, StepLog* log) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    if (!player.isAlive() && (player.deadTime += world.dt()) >= character.respawnTime - 1e-9)
        return respawn(world, index, definitions, player.start);
    const Target reached =
        player.commands.asks(Command::interact) ? targetInReach(world, index, definitions) : Target{};
    if (reached.kind == Target::Kind::drop)
        takeBox(world, index, reached, definitions);
    if (player.commands.asks(Command::callAirDrop) && player.isAlive())
        callDrop(world, index, player.commands.airDrop, definitions);

    const int toMount = reached.kind == Target::Kind::horse ? reached.index : -1;
    const int horse = toMount >= 0 ? toMount : player.riding.horse;
    Place around = placeAround(world, definitions, {index, horse}, world.scratch);
    around.log = log;
    const Turn turn{{player.commands, character, *definitions.rules, around, world.toggles},
                    index,
                    world.dt(),
                    world.events,
                    world.decisions};

    if (toMount >= 0)
        mount(player, world.horses[horse], horse, turn);
    else if (horse >= 0)
        stepRider(player, world.horses[horse], turn);
    else
        stepOnFoot(player, turn);

    CharacterState followed = player.character;
    followed.position += mountingOffset(player.riding);
    stepCamera(player.camera, followed, character, player.commands, world.dt());
    useWeapon(world, {Target::Kind::player, index}, definitions.weapon(), player.commands, definitions);
    if (player.character.position.z < definitions.stage->killHeight)
        respawn(world, index, definitions, {});
    syncMountContext(world, index, definitions);
}

} // namespace

void place(World& world, int index, const Definitions& definitions, const PlayerStart& start) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const Spawn& spawn = definitions.stage->level->spawn;
    unseat(player, player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr);
    static_cast<Actor&>(player) = {
        .health = character.maxHealth, .team = start.team, .weapon = loadedWeapon(definitions.weapon())};

    double yaw = start.position ? 0 : spawn.yaw;
    if (const int horse =
            start.riding.empty() ? -1 : indexOfName(definitions.stage->horses, start.riding, &HorseObject::name);
        horse >= 0) {
        placeHorse(world, horse, definitions, start.horsePosition, start.horseYaw);
        seat(player, index, world.horses[horse], horse, character, *definitions.rules);
        player.animator.motions.approach(static_cast<size_t>(Motion::ride), 0, 0, 1);
        yaw = player.character.facing;
    } else {
        player.character = placeCharacter(character, start.position.value_or(spawn.position), start.yaw.value_or(yaw),
                                          placeAround(world, definitions, {index}, world.scratch));
    }
    player.camera = placeCamera(player.character, character, player.commands);
    player.commands.yaw = player.controller.pending.yaw = math::wrapAngle(start.yaw.value_or(yaw));
    player.commands.pitch = player.controller.pending.pitch = start.pitch.value_or(start.position ? 0 : spawn.pitch);
    // Other listeners have taken no reading, so both values are announced again. What had started still gets its end.
    Status reading = statusOf(player, definitions);
    Status& told = player.announced;
    std::tie(reading.isJumping, reading.isReloading, reading.isClimbing) =
        std::tuple(told.isJumping, told.isReloading, told.isClimbing);
    player.hud = {reading};
    told.health = told.ammo = -1;
    syncMountContext(world, index, definitions);
}

World makeWorld(const Definitions& definitions, int tickRate, std::span<const PlayerStart> starts) {
    const PlayerStart atSpawn;
    World world{.tickRate = tickRate};
    world.horses.resize(definitions.stage->horses.size());
    for (int horse = 0; horse < std::ssize(world.horses); ++horse)
        placeHorse(world, horse, definitions);
    world.dummies.resize(definitions.stage->dummies.size());
    for (int dummy = 0; dummy < std::ssize(world.dummies); ++dummy)
        placeDummy(world, dummy, definitions);
    for (const AirDropObject& object : definitions.stage->drops)
        world.drops.push_back(dropFor(object, *definitions.rules));
    startZoneTimers(world, definitions);
    for (const PlayerStart& start : starts.empty() ? std::span(&atSpawn, 1) : starts) {
        Player& player = world.players.emplace_back();
        player.input = startingInput(definitions);
        useProfile(player.input, start.rebinds.index);
        place(world, static_cast<int>(world.players.size()) - 1, definitions, start);
        player.start = start;
        player.announced = player.hud.shown;
    }
    return world;
}

void tick(World& world, const Definitions& definitions, const TickLog& log) {
    if (log.step)
        log.step->refusalCount = 0;
    world.events.clear();
    world.events.reserve((world.players.size() + world.dummies.size()) * usualEventsPerActor);
    world.decisions.clear();
    world.decisions.reserve(world.players.size() + 1);

    bool togglesPause = false;
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        const double fieldOfView = framingOf(player.camera, *definitions.character).fieldOfView;
        takeCommands(player, definitions, {world.dt(), world.isPaused, player.commands.yaw, fieldOfView},
                     log.of(index).input);
        togglesPause = togglesPause || player.commands.asks(Command::pause);
    }
    world.isPaused = world.isPaused != togglesPause;
    if (!world.isPaused) {
        ++world.ticksPlayed;
        for (int index = 0; index < std::ssize(world.players); ++index)
            movePlayer(world, index, definitions, log.of(index).step);
        stepLooseHorses(world, definitions);
        stepDummies(world, definitions);
        stepDrops(world, definitions);
        stepZones(world, definitions);
    }
    tellHuds(world, definitions);
    ++world.ticksDone;
}

void setToggle(World& world, std::string_view name, Json value) {
    if (const int known = indexOfName(world.toggles, name, &Toggle::name); known >= 0)
        world.toggles[known].value = std::move(value);
    else
        world.toggles.push_back({std::string(name), std::move(value)});
}

void adopt(World& world, const Definitions& old, const Definitions& now) {
    // They hold indices.
    world.events.clear();
    world.decisions.clear();
    const bool isDisturbed = old.stage != now.stage || old.character != now.character;
    if (isDisturbed || old.rules != now.rules || old.settings != now.settings) {
        adoptHorses(world, old, now);
        adoptDummies(world, old, now);
    }
    if (old.stage != now.stage || old.rules != now.rules)
        adoptDrops(world, old, now);
    if (old.stage != now.stage)
        adoptZones(world, old, now);
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        if (old.input != now.input || old.settings != now.settings)
            adoptInputAndBindings(player, old, now);
        adopt(player.animator, old.rules->montages, now.rules->montages);
        if (old.character->maxHealth != now.character->maxHealth) // In this order, full health stays exactly full.
            player.health = player.health / old.character->maxHealth * now.character->maxHealth;
        adopt(player.weapon, old.weapon(), now.weapon());
        if (!old.stage->isSameLevelAs(*now.stage))
            place(world, index, now, player.start = {.team = player.team});
        else if (isDisturbed && player.riding.horse < 0)
            adopt(player.character, *old.character, *now.character);
        syncMountContext(world, index, now);
    }
}

} // namespace stirrup
