#include "core/sim/world.h"

#include "core/sim/bindings.h"

namespace stirrup {
namespace {

constexpr size_t mostEventsPerPlayer = 4;

void place(Player& player, const Definitions& definitions, const PlayerStart& start) {
    const Spawn& spawn = definitions.stage->level->spawn;
    const double yaw = math::wrapAngle(start.yaw.value_or(start.position ? 0 : spawn.yaw));
    player.character = placeCharacter(*definitions.character, start.position.value_or(spawn.position), yaw,
                                      {definitions.stage->scene});
    player.camera = placeCamera(player.character, *definitions.character);
    player.commands.yaw = player.controller.pending.yaw = yaw;
    player.commands.pitch = player.controller.pending.pitch = start.pitch.value_or(start.position ? 0 : spawn.pitch);
}

void movePlayer(World& world, int index, const Definitions& definitions) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const StepEvents events =
        step(player.character, character, player.commands, world.dt(), {definitions.stage->scene});
    stepCamera(player.camera, player.character, character, world.dt());
    if (events.jumped)
        world.events.push_back({EventType::jumped, index});
    if (events.landed)
        world.events.push_back({EventType::landed, index, events.landingSpeed});
    if (player.character.position.z < definitions.stage->killHeight) {
        respawn(world, index, definitions);
        world.events.push_back({EventType::respawned, index});
    }
}

} // namespace

World makeWorld(const Definitions& definitions, int tickRate, std::span<const PlayerStart> starts) {
    const PlayerStart atSpawn;
    World world{.tickRate = tickRate};
    for (const PlayerStart& start : starts.empty() ? std::span(&atSpawn, 1) : starts) {
        Player& player = world.players.emplace_back(Player{makeInputInstance(*definitions.input)});
        useProfile(player.input, start.rebinds.index);
        for (const StartingContext& starting : definitions.settings->contexts)
            addContext(player.input, *definitions.input, starting.context.index, starting.priority);
        place(player, definitions, start);
    }
    return world;
}

void tick(World& world, const Definitions& definitions) {
    world.events.clear();
    world.events.reserve(world.players.size() * mostEventsPerPlayer);

    bool togglesPause = false;
    for (Player& player : world.players) {
        const double fieldOfView = definitions.character->thirdPersonCamera.fieldOfView;
        evaluate(player.input, *definitions.input, {world.dt(), world.isPaused, player.commands.yaw, fieldOfView});
        runBindings(player, definitions);
        player.commands = player.controller.take();
        togglesPause = togglesPause || player.commands.asks(Command::pause);
    }
    world.isPaused = world.isPaused != togglesPause;

    for (int index = 0; index < std::ssize(world.players) && !world.isPaused; ++index)
        movePlayer(world, index, definitions);
    ++world.ticksDone;
}

void adopt(World& world, const Definitions& old, const Definitions& now) {
    const bool isAnotherLevel = !old.stage->isSameLevelAs(*now.stage);
    for (Player& player : world.players) {
        if (old.input != now.input || old.settings != now.settings)
            adoptInputAndBindings(player, old, now);
        if (isAnotherLevel)
            place(player, now, {});
        else if (old.stage != now.stage || old.character != now.character)
            player.character.isDisturbed = true;
    }
}

void respawn(World& world, int player, const Definitions& definitions) {
    place(world.players[player], definitions, {});
}

CameraView viewOf(const World& world, int player, const Definitions& definitions) {
    const Player& viewer = world.players[player];
    return viewThrough(viewer.camera, viewer.character, *definitions.character, viewer.commands.yaw,
                       viewer.commands.pitch, {definitions.stage->scene});
}

} // namespace stirrup
