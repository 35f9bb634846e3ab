#include "core/world/tick_parts.h"

#include "core/assets/names.h"
#include "core/gameplay/on_foot.h"
#include "core/gameplay/riding.h"
#include "core/world/abilities/local_windows.h"
#include "core/world/abilities/performing.h"
#include "core/world/crowd.h"
#include "core/world/players/bindings.h"
#include "core/world/players/player_weapons.h"
#include "core/world/players/view_turning.h"
#include "core/world/systems.h"
#include "core/world/world_view.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

/// Enough for all but a weapon that fires several times in a tick.
constexpr size_t usualEventsPerActor = 24;

/// After a death, on foot where they began. A fall out of the world goes to the level's spawn.
void respawn(World& world, int index, const Definitions& definitions, PlayerStart start, Crowd* crowd) {
    if (crowd)
        crowd->forget();
    start.team = world.players[index].team;
    start.riding.clear();
    cancelAbilities(world, {Target::Kind::player, index}, definitions);
    place(world, index, definitions, start);
    world.events.push_back({EventType::respawned, index});
}

/// Takes a box, calls a drop or opens a door. Returns a horse to mount, or -1.
int actOnWorld(World& world, int index, const TickCommands& commands, const Definitions& definitions) {
    const Target reached = commands.asks(Command::interact) ? targetInReach(world, index, definitions) : Target{};
    if (reached.kind == Target::Kind::drop)
        takeBox(world, index, reached, definitions);
    if (commands.asks(Command::callAirDrop) && world.players[index].isAlive())
        callDrop(world, index,
                 commands.airDrop >= 0 ? commands.airDrop : orFirst(AssetRef{}, definitions.rules->airDrops),
                 definitions);
    if (commands.door >= 0)
        openDoor(world, index, commands.door, definitions);
    return reached.kind == Target::Kind::horse ? reached.index : -1;
}

void movePlayers(World& world, const Definitions& definitions, const TickLog& log) {
    Crowd crowd(world, definitions);
    for (int index = 0; index < std::ssize(world.players); ++index) {
        const size_t firstEvent = world.events.size();
        movePlayer(world, index, definitions, Role::authority, log.of(index).step, &crowd);
        crowd.follow({Target::Kind::player, index});
        for (const Event& event : std::span(world.events).subspan(firstEvent))
            if (event.type == EventType::died && isPerformer(event.target))
                crowd.follow(event.target);
    }
}

} // namespace

void beginTick(World& world, const TickLog& log) {
    if (log.step)
        log.step->refusalCount = 0;
    world.events.clear();
    world.events.reserve((world.players.size() + world.dummies.size()) * usualEventsPerActor);
    world.decisions.clear();
    world.decisions.reserve(world.players.size() + 1);
    world.cutShort.clear();
}

bool readInput(World& world, const Definitions& definitions, const TickLog& log, std::optional<int> only) {
    bool togglesPause = false;
    for (int index = only.value_or(0); index < (only ? *only + 1 : std::ssize(world.players)); ++index) {
        Player& player = world.players[index];
        const double fieldOfView = framingIn(player, definitions).fieldOfView;
        followContextWindows(player, definitions);
        hearInput(player, definitions, {world.dt(), world.isPaused, player.commands.yaw, fieldOfView},
                  log.of(index).input);
        steerByWindows(world, index, definitions);
        turnView(player, definitions, world.isPaused ? 0 : world.dt());
        togglesPause = togglesPause || (player.commands.asks(Command::pause) && !player.isAbsent);
    }
    runSystems(&System::listen, world, definitions, only);
    return togglesPause;
}

void admitPlayers(World& world, const Definitions& definitions) {
    for (int index = 0; index < std::ssize(world.players); ++index) {
        if (Player& player = world.players[index];
            player.isAbsent && world.ticksDone >= player.start.joinTick && player.start.joinTick != neverJoins) {
            player.isAbsent = false;
            place(world, index, definitions, player.start);
            world.events.push_back({EventType::joined, index});
        }
    }
}

void movePlayer(World& world, int index, const Definitions& definitions, Role role, StepLog* log, Crowd* crowd) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const bool decides = role == Role::authority;
    if (player.isAbsent)
        return;
    if (!player.isAlive() && (player.deadTime += world.dt()) >= character.respawnTime - 1e-9 && decides)
        return respawn(world, index, definitions, player.start, crowd);
    if (!decides && player.riding.phase == Riding::Phase::seated)
        for (const Command command : {Command::dismount, Command::dismountLeft, Command::dismountRight})
            player.commands.requests.set(command, false);

    Performing performing(world, {Target::Kind::player, index}, player.commands, definitions, decides);
    if (performing.isStopped())
        return;
    const TickCommands& commands = performing.commands();
    const int toMount = decides ? actOnWorld(world, index, commands, definitions) : -1;
    const int horse = toMount >= 0 ? toMount : player.riding.horse;
    if (crowd && horse >= 0) // A crowd leaves out only one of its members.
        crowd->forget();
    Place around = crowd && horse < 0 ? crowd->placeAround({Target::Kind::player, index})
                                      : placeAround(world, definitions, {index, horse}, world.scratch);
    around.log = log;
    const Turn turn = performing.turnIn(around);
    const size_t firstEvent = world.events.size();
    if (toMount >= 0)
        mount(player, world.horses[horse], horse, turn);
    else if (horse >= 0)
        stepRider(player, world.horses[horse], turn);
    else
        stepOnFoot(player, turn);
    player.isJumping = player.isJumping && player.isAlive() && player.character.mode == MovementMode::falling;

    CharacterState followed = player.character;
    followed.position += mountingOffset(player.riding);
    stepCamera(player.camera, followed, turn.character, commands, world.dt());
    performing.afterMoving(firstEvent);
    handleWeapons(world, index, commands, definitions, decides, around);
    if (decides && player.character.position.z < definitions.stage->killHeight)
        respawn(world, index, definitions, {}, crowd);
    syncMountContext(world, index, definitions);
}

void tick(World& world, const Definitions& definitions, const TickLog& log) {
    beginTick(world, log);
    admitPlayers(world, definitions);
    const bool togglesPause = readInput(world, definitions, log);
    world.isPaused = world.isPaused != togglesPause;
    if (!world.isPaused) {
        ++world.ticksPlayed;
        movePlayers(world, definitions, log);
        stepSystems(world, definitions, {});
    }
    for (int index = 0; index < std::ssize(world.players); ++index)
        tellHud(world, index, definitions);
    ++world.ticksDone;
}

} // namespace stirrup
