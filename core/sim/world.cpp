#include "core/sim/world.h"

#include "core/assets/names.h"
#include "core/gameplay/on_foot.h"
#include "core/gameplay/riding.h"
#include "core/sim/bindings.h"
#include "core/sim/crowd.h"
#include "core/sim/horses.h"
#include "core/sim/world_view.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr size_t mostEventsPerPlayer = 8;

void movePlayer(World& world, int index, const Definitions& definitions, StepLog* log) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const int toMount = player.commands.asks(Command::interact) ? horseInReach(world, index, definitions) : -1;
    const int horse = toMount >= 0 ? toMount : player.riding.horse;
    Place around = placeAround(world, definitions, {index, horse}, world.scratch);
    around.log = log;
    const Turn turn{{player.commands, character, *definitions.rules, around, world.toggles},
                    index,
                    world.dt(),
                    world.events,
                    world.decisions};

    player.sinceCombat = player.commands.asks(Command::startFire) ? 0 : player.sinceCombat + world.dt();
    if (toMount >= 0)
        mount(player, world.horses[horse], horse, turn);
    else if (horse >= 0)
        stepRider(player, world.horses[horse], turn);
    else
        stepOnFoot(player, turn);

    CharacterState followed = player.character;
    followed.position += mountingOffset(player.riding);
    stepCamera(player.camera, followed, character, player.commands, world.dt());
    if (player.character.position.z < definitions.stage->killHeight) {
        place(world, index, definitions);
        world.events.push_back({EventType::respawned, index});
    }
    syncMountContext(world, index, definitions);
}

} // namespace

void place(World& world, int index, const Definitions& definitions, const PlayerStart& start) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const Spawn& spawn = definitions.stage->level->spawn;
    unseat(player, player.riding.horse >= 0 ? &world.horses[player.riding.horse] : nullptr);
    static_cast<Actor&>(player) = {.health = character.maxHealth};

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
    syncMountContext(world, index, definitions);
}

World makeWorld(const Definitions& definitions, int tickRate, std::span<const PlayerStart> starts) {
    const PlayerStart atSpawn;
    World world{.tickRate = tickRate};
    world.horses.resize(definitions.stage->horses.size());
    for (int horse = 0; horse < std::ssize(world.horses); ++horse)
        placeHorse(world, horse, definitions);
    for (const PlayerStart& start : starts.empty() ? std::span(&atSpawn, 1) : starts) {
        Player& player = world.players.emplace_back();
        player.input = makeInputInstance(*definitions.input);
        useProfile(player.input, start.rebinds.index);
        for (const StartingContext& starting : definitions.settings->contexts)
            addContext(player.input, *definitions.input, starting.context.index, starting.priority);
        place(world, static_cast<int>(world.players.size()) - 1, definitions, start);
    }
    return world;
}

void tick(World& world, const Definitions& definitions, StepLog* log) {
    world.events.clear();
    world.events.reserve(world.players.size() * mostEventsPerPlayer);
    world.decisions.clear();
    world.decisions.reserve(world.players.size());

    bool togglesPause = false;
    for (Player& player : world.players) {
        const double fieldOfView = framingOf(player.camera, *definitions.character).fieldOfView;
        evaluate(player.input, *definitions.input, {world.dt(), world.isPaused, player.commands.yaw, fieldOfView});
        runBindings(player, definitions);
        player.commands = player.controller.take();
        togglesPause = togglesPause || player.commands.asks(Command::pause);
    }
    world.isPaused = world.isPaused != togglesPause;
    if (!world.isPaused) {
        ++world.ticksPlayed;
        for (int index = 0; index < std::ssize(world.players); ++index)
            movePlayer(world, index, definitions, index == 0 ? log : nullptr);
        stepLooseHorses(world, definitions);
    }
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
    if (isDisturbed || old.rules != now.rules)
        adoptHorses(world, old, now);
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        if (old.input != now.input || old.settings != now.settings)
            adoptInputAndBindings(player, old, now);
        adopt(player.animator, old.rules->montages, now.rules->montages);
        player.health *= now.character->maxHealth / old.character->maxHealth;
        if (!old.stage->isSameLevelAs(*now.stage))
            place(world, index, now);
        else if (isDisturbed && player.riding.horse < 0)
            adopt(player.character, *old.character, *now.character);
        syncMountContext(world, index, now);
    }
}

} // namespace stirrup
