#include "core/sim/world.h"

#include "core/sim/bindings.h"

namespace stirrup {
namespace {

constexpr size_t mostEventsPerPlayer = 4;

/// The world as one player's character sees it: the level, and everyone else.
class PlayerSurroundings {
public:
    PlayerSurroundings(const World& world, int player, const Definitions& definitions)
        : stage_(*definitions.stage), time_(world.time()) {
        for (int other = 0; other < std::min<int>(std::ssize(world.players), mostPlayers); ++other)
            if (other != player)
                others_[count_++] = capsuleOf(world.players[other].character, *definitions.character);
    }

    Surroundings get() const { return stage_.surroundingsAt(time_, std::span(others_).first(count_)); }

private:
    const Stage& stage_;
    double time_;
    std::array<Capsule, mostPlayers> others_;
    size_t count_ = 0;
};

void movePlayer(World& world, int index, const Definitions& definitions, StepLog* log) {
    Player& player = world.players[index];
    const Character& character = *definitions.character;
    const PlayerSurroundings around(world, index, definitions);
    Surroundings surroundings = around.get();
    surroundings.log = log;
    const StepEvents events = step(player.character, character, player.commands, world.dt(), surroundings);
    stepCamera(player.camera, player.character, character, player.commands, world.dt());
    if (events.jumped)
        world.events.push_back({EventType::jumped, index});
    if (events.dodged)
        world.events.push_back({EventType::dodged, index});
    if (events.landed)
        world.events.push_back({EventType::landed, index, events.landingSpeed});
    if (player.character.position.z < definitions.stage->killHeight) {
        place(world, index, definitions);
        world.events.push_back({EventType::respawned, index});
    }
}

} // namespace

void place(World& world, int index, const Definitions& definitions, const PlayerStart& start) {
    Player& player = world.players[index];
    const Spawn& spawn = definitions.stage->level->spawn;
    const double yaw = math::wrapAngle(start.yaw.value_or(start.position ? 0 : spawn.yaw));
    player.character = placeCharacter(*definitions.character, start.position.value_or(spawn.position), yaw,
                                      PlayerSurroundings(world, index, definitions).get());
    player.camera = placeCamera(player.character, *definitions.character, player.commands);
    player.commands.yaw = player.controller.pending.yaw = yaw;
    player.commands.pitch = player.controller.pending.pitch = start.pitch.value_or(start.position ? 0 : spawn.pitch);
}

World makeWorld(const Definitions& definitions, int tickRate, std::span<const PlayerStart> starts) {
    const PlayerStart atSpawn;
    World world{.tickRate = tickRate};
    for (const PlayerStart& start : starts.empty() ? std::span(&atSpawn, 1) : starts) {
        Player& player = world.players.emplace_back(Player{makeInputInstance(*definitions.input)});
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

    bool togglesPause = false;
    for (Player& player : world.players) {
        const double fieldOfView = framingOf(player.camera, *definitions.character).fieldOfView;
        evaluate(player.input, *definitions.input, {world.dt(), world.isPaused, player.commands.yaw, fieldOfView});
        runBindings(player, definitions);
        player.commands = player.controller.take();
        togglesPause = togglesPause || player.commands.asks(Command::pause);
    }
    world.isPaused = world.isPaused != togglesPause;

    world.ticksPlayed += world.isPaused ? 0 : 1;
    for (int index = 0; index < std::ssize(world.players) && !world.isPaused; ++index)
        movePlayer(world, index, definitions, index == 0 ? log : nullptr);
    ++world.ticksDone;
}

void adopt(World& world, const Definitions& old, const Definitions& now) {
    const bool isAnotherLevel = !old.stage->isSameLevelAs(*now.stage);
    for (int index = 0; index < std::ssize(world.players); ++index) {
        Player& player = world.players[index];
        if (old.input != now.input || old.settings != now.settings)
            adoptInputAndBindings(player, old, now);
        if (isAnotherLevel)
            place(world, index, now);
        else if (old.stage != now.stage || old.character != now.character)
            adopt(player.character, *old.character, *now.character);
    }
}

CameraView viewOf(const World& world, int player, const Definitions& definitions) {
    const Player& viewer = world.players[player];
    return viewThrough(viewer.camera, viewer.character, *definitions.character, viewer.commands.yaw,
                       viewer.commands.pitch, {definitions.stage->scene, world.time()});
}

} // namespace stirrup
