#include "core/world/doors/doors.h"

#include "core/input/mapping_list.h"
#include "core/world/crowd.h"
#include "core/world/level/match_objects.h"
#include "core/world/players/input_state.h"
#include "core/world/systems.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

/// For a player who walks on during the tick in which they finish a combo.
constexpr double reachSlack = 50;

Door shutDoor(const DoorObject& object, const InputDefinitions& input) {
    Door door{makeInputInstance(input)};
    addContext(door.input, input, object.context.index, 0);
    return door;
}

double distanceTo(const DoorObject& door, const Player& player) {
    return player.isAlive() ? distance(door.center, player.character.position) : largestNumber;
}

/// Adds a player's buttons to what a door hears. The door has one player's rebinds, so another's keys are translated.
void hearKeys(InputInstance& door, const InputInstance& player, int context, const InputDefinitions& definitions) {
    const auto hear = [&](Key pressed, Key heard) {
        if (kindOf(pressed) == KeyKind::button && player.keys.values[indexOf(pressed)] != 0)
            door.keys.given[indexOf(heard)] = 1;
    };
    const int first = definitions.firstMapping[context];
    for (int mapping = first; mapping < first + std::ssize(definitions.contexts[context]->mappings); ++mapping)
        if (const Key heard = keyUnder(door, definitions, mapping); heard != Key::None)
            hear(keyUnder(player, definitions, mapping), heard);
}

bool isInDoorway(const World& world, int door, const Definitions& definitions) {
    const OrientedBox& box = definitions.stage->placed[definitions.stage->doorBodies[door].object].extent;
    std::vector<Capsule> everyone;
    placeAround(world, definitions, {}, everyone);
    return std::ranges::any_of(everyone, [&](const Capsule& capsule) {
        return box.local.overlaps(
            Bounds::around(box.toLocal(capsule.center), Vec3(capsule.radius) + worldUp * capsule.halfAxis));
    });
}

void placeDoors(World& world, const Definitions& definitions) {
    for (const DoorObject& object : definitions.stage->doors)
        world.doors.push_back(shutDoor(object, *definitions.input));
}

/// Gives each door the buttons of the players in its reach. If its action triggers, that goes into the nearest one's
/// `commands`.
void listenAtDoors(World& world, const Definitions& definitions, std::optional<int> only) {
    const std::span<Player> players = only ? std::span(&world.players[*only], 1) : std::span(world.players);
    for (int index = 0; index < std::ssize(world.doors) && !players.empty(); ++index) {
        const DoorObject& object = definitions.stage->doors[index];
        Door& door = world.doors[index];
        Player& nearest =
            *std::ranges::min_element(players, {}, [&](const Player& player) { return distanceTo(object, player); });
        const bool isInReach = distanceTo(object, nearest) <= object.reach && object.action.index >= 0;
        if (!isInReach && !door.isListening)
            continue;
        std::ranges::fill(door.input.keys.given, 0);
        if (isInReach && door.input.profile != nearest.input.profile)
            useProfile(door.input, nearest.input.profile);
        for (const Player& player : players)
            if (isInReach && object.context.index >= 0 && distanceTo(object, player) <= object.reach)
                hearKeys(door.input, player.input, object.context.index, *definitions.input);
        evaluate(door.input, *definitions.input,
                 {.dt = world.dt(),
                  .isPaused = world.isPaused,
                  .onlyTriggerLastActionInChord = definitions.settings->onlyTriggerLastActionInChord});
        // Once no one is near, only until what was begun has run out.
        door.isListening = isInReach || std::ranges::any_of(door.input.actions, [](const ActionState& action) {
                               return action.events.any() || action.lastEvents.any();
                           });
        if (isInReach && door.input.actions[object.action.index].state == TriggerState::triggered)
            nearest.commands.door = index;
    }
}

void stepDoors(World& world, const Definitions& definitions) {
    for (int index = 0; index < std::ssize(world.doors); ++index) {
        double& left = world.doors[index].openLeft;
        if (left == 0)
            continue;
        countDown(left, world.dt());
        if (left == 0 && isInDoorway(world, index, definitions))
            left = 0.25;
        if (left == 0)
            gatherProps(world, definitions);
    }
}

void adoptDoors(World& world, const Definitions& old, const Definitions& now) {
    if (old.stage == now.stage && old.input == now.input)
        return;
    const std::vector<DoorObject>& objects = now.stage->doors;
    const std::vector<int> sources = sourcesOf(matchObjects(*old.stage, *now.stage, &Stage::doors), objects.size());
    std::vector<Door> before = std::exchange(world.doors, {});
    for (size_t index = 0; index < objects.size(); ++index) {
        Door& door = world.doors.emplace_back(shutDoor(objects[index], *now.input));
        if (sources[index] < 0)
            continue;
        Door& was = before[sources[index]];
        adopt(was.input, *old.input, *now.input);
        door.openLeft = std::min(was.openLeft, objects[index].openTime);
        if (std::ranges::equal(was.input.contexts, door.input.contexts, {}, &ActiveContext::context,
                               &ActiveContext::context))
            std::tie(door.input, door.isListening) = std::pair(std::move(was.input), was.isListening);
    }
}

void describeDoors(StateVisitor& v, World& world, const Definitions& definitions) {
    v.each(Doors::system.name, definitions.stage->all<Doors>().names, [&](int index) {
        Door& door = world.doors[index];
        v.sent({.bit = 0}).number("openLeft", door.openLeft, 0);
        v.flag("isListening", door.isListening);
        v.unsent("input", [&] { visitState(v, door.input, *definitions.input); });
    });
}

void addShutDoors(std::vector<Body>& bodies, const World& world, const Definitions& definitions) {
    for (size_t door = 0; door < world.doors.size(); ++door)
        if (world.doors[door].openLeft == 0)
            bodies.push_back(definitions.stage->doorBodies[door]);
}

void drawDoors(const World& world, const Definitions& definitions, FunctionRef<void(int, bool)> drawBox) {
    for (size_t door = 0; door < world.doors.size(); ++door)
        drawBox(definitions.stage->doorBodies[door].object, world.doors[door].openLeft == 0);
}

void traceDoors(Json::Object& objects, const World& world, const Definitions& definitions) {
    for (size_t door = 0; door < world.doors.size(); ++door)
        if (const std::string& name = definitions.stage->doors[door].name; !name.empty())
            objects.push_back({name, Json::Object{{"open", world.doors[door].openLeft > 0}}});
}

} // namespace

const System Doors::system{
    .name = "doors",
    .place = placeDoors,
    .listen = listenAtDoors,
    .step = stepDoors,
    .adopt = adoptDoors,
    .describe = describeDoors,
    .addSolids = addShutDoors,
    .draw = drawDoors,
    .trace = traceDoors,
};

OrientedBox addToStage(Stage& stage, const DoorObject& object, int index) {
    const math::Yaw yaw(object.yaw);
    stage.doors.push_back(object);
    stage.doorBodies.push_back({std::make_shared<Mesh>(makeBox(object.size)), object.center, yaw, 1, index});
    return {object.center, yaw, Bounds::around({}, object.size / 2.0)};
}

void openDoor(World& world, int player, int index, const Definitions& definitions) {
    const DoorObject& object = definitions.stage->doors[index];
    if (distanceTo(object, world.players[player]) > object.reach + reachSlack ||
        std::exchange(world.doors[index].openLeft, object.openTime) > 0)
        return;
    world.events.push_back({.type = EventType::doorOpened,
                            .player = player,
                            .target = {Target::Kind::object, definitions.stage->doorBodies[index].object},
                            .position = object.center});
    gatherProps(world, definitions);
    disturbAll(world);
}

} // namespace stirrup
