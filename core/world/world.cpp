#include "core/world/world.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/adoption.h"
#include "core/gameplay/riding.h"
#include "core/world/abilities/world_arena.h"
#include "core/world/crowd.h"
#include "core/world/players/bindings.h"
#include "core/world/players/hud_readings.h"
#include "core/world/shots/projectiles.h"
#include "core/world/systems.h"
#include "core/world/tick_parts.h"
#include <algorithm>

namespace stirrup {

namespace {

void adoptWeapons(Player& player, const Definitions& old, const Definitions& now) {
    if (!player.isAbsent)
        player.arsenal(*now.rules).adopt(*old.rules, now.loadout());
    else
        player.weapon.asset = -1;
    const std::vector<int> match = matchByName(old.rules->weapons, now.rules->weapons);
    for (Status* status : {&player.announced, &player.hud.shown})
        status->weapon = follow(match, status->weapon);
}

} // namespace

void place(World& world, int index, const Definitions& definitions, const PlayerStart& start) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const Spawn& spawn = definitions.stage->level->spawn;
    unseat(player, player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr);
    static_cast<Actor&>(player) = {.health = character.maxHealth, .team = start.team};
    player.arsenal(*definitions.rules).refill(definitions.loadout());
    player.recoil = {};
    startAfresh(player.abilities, *definitions.rules);

    double yaw = start.position ? 0 : spawn.yaw;
    if (const int horse =
            start.riding.empty() ? -1 : indexOfName(definitions.stage->horses, start.riding, &HorseObject::name);
        horse >= 0 && world.horses[horse].rider < 0) {
        placeHorse(world, horse, definitions, start.horsePosition, start.horseYaw);
        seat(player, index, world.horses[horse], horse, character, *definitions.rules);
        player.animator.motions.approach(static_cast<size_t>(Motion::ride), 0, 0, 1);
        yaw = player.character.facing;
    } else {
        player.character = placeCharacter(character, start.position.value_or(spawn.position), start.yaw.value_or(yaw),
                                          placeAround(world, definitions, {index}, world.scratch));
    }
    player.commands.yaw = player.controller.pending.yaw = math::wrapAngle(start.yaw.value_or(yaw));
    player.commands.pitch = player.controller.pending.pitch = start.pitch.value_or(start.position ? 0 : spawn.pitch);
    player.camera = placeCamera(player.character, character, player.commands);
    player.isNewlyPlaced = true;
    player.hud.forgetHits();
    syncMountContext(world, index, definitions);
}

World makeEmptyWorld(const Definitions& definitions, int tickRate) {
    World world;
    world.tickRate = tickRate;
    runSystems(&System::place, world, definitions);
    gatherProps(world, definitions);
    return world;
}

World makeWorld(const Definitions& definitions, int tickRate, std::span<const PlayerStart> starts) {
    const PlayerStart atSpawn;
    World world = makeEmptyWorld(definitions, tickRate);
    for (const PlayerStart& start : starts.empty() ? std::span(&atSpawn, 1) : starts)
        addPlayer(world, definitions, start);
    return world;
}

void addPlayer(World& world, const Definitions& definitions, const PlayerStart& start) {
    world.players.emplace_back();
    takeSeat(world, static_cast<int>(world.players.size()) - 1, definitions, start);
}

void takeSeat(World& world, int index, const Definitions& definitions, const PlayerStart& start) {
    Player& player = world.players[index] = {};
    player.input = startingInput(definitions);
    useProfile(player.input, start.rebinds.index);
    player.start = start;
    player.isAbsent = start.joinTick == neverJoins || start.joinTick > world.ticksDone;
    if (player.isAbsent)
        return startAfresh(player.abilities, *definitions.rules);
    place(world, index, definitions, start);
    player.hud.shown = player.announced = statusOf(player, definitions);
    resetGauges(world, index, definitions);
    player.isNewlyPlaced = false;
}

void vacateSeat(World& world, int index, const Definitions& definitions) {
    Player& player = world.players[index];
    unseat(player, player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr);
    std::erase_if(world.playingZones, [&](const PlayingZone& playing) { return playing.player == index; });
    takeSeat(world, index, definitions, {.joinTick = neverJoins});
}

PlayerStart startOfSeat(int player, const Definitions& definitions) {
    const Spawn& spawn = definitions.stage->level->spawn;
    const int place = player % 2 == 1 ? (player + 1) / 2 : -player / 2;
    const Vec3 aside = math::Yaw(spawn.yaw).turn({0, place * 4 * definitions.character->capsuleRadius, 0});
    return player == 0 ? PlayerStart{} : PlayerStart{spawn.position + aside, spawn.yaw, spawn.pitch, {}, 100 + player};
}

void removeLastPlayer(World& world) {
    Player& player = world.players.back();
    unseat(player, player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr);
    world.players.pop_back();
    dropOwnerlessProjectiles(world);
    world.events.clear();
    std::erase_if(world.playingZones,
                  [&](const PlayingZone& playing) { return playing.player >= std::ssize(world.players); });
}

void limitVitals(Player& player, const Definitions& definitions) {
    player.health = std::min(player.health, definitions.character->maxHealth);
    if (!player.isAbsent)
        player.arsenal(*definitions.rules).fit(definitions.loadout());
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
    followTargets(world, old, now);
    adoptProjectiles(world, old, now);
    runSystems(&System::adopt, world, old, now);
    if (old.stage != now.stage || old.rules != now.rules)
        gatherProps(world, now);
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        if (old.input != now.input || old.settings != now.settings)
            adoptInputAndBindings(player, old, now);
        adopt(player.animator, old.rules->montages, now.rules->montages);
        adoptAbilities(player, *old.rules, *now.rules);
        if (old.character->maxHealth != now.character->maxHealth) // In this order, full health stays exactly full.
            player.health = player.health / old.character->maxHealth * now.character->maxHealth;
        if (differBeyondInput(old, now))
            adoptWeapons(player, old, now);
        if (!old.stage->isSameLevelAs(*now.stage) && !player.isAbsent)
            place(world, index, now, player.start = {.team = player.team});
        else if (isDisturbed && player.riding.horse < 0)
            adopt(player.character, *old.character, *now.character);
        syncMountContext(world, index, now);
    }
    for (int index = 0; index < std::ssize(world.players); ++index)
        resetGauges(world, index, now);
}

} // namespace stirrup
