#include "core/state/world_state.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/world/body_state.h"
#include "core/world/drops/drops.h"
#include "core/world/players/input_state.h"
#include "core/world/world_view.h"
#include "core/world/zones/zones.h"

#include <algorithm>
#include <fmt/core.h>
#include <xxhash.h>

namespace stirrup {

namespace {

constexpr double mostTicks = 0x1p52;

/// Tells whether floors are still known by the same numbers, and characters still fit where they were.
std::string fingerprintOf(const Definitions& definitions) {
    std::vector<double> numbers{definitions.character->capsuleRadius, definitions.character->capsuleHalfHeight};
    for (const Body& body : definitions.stage->scene.bodies())
        for (const Vec3& v : {body.bounds().min, body.bounds().max, body.travel})
            numbers.insert(numbers.end(), {v.x + 0.0, v.y + 0.0, v.z + 0.0});
    return fmt::format("{:016x}", XXH64(numbers.data(), numbers.size() * sizeof(double), 0));
}

void visitStatus(JsonState& v, Status& status, const World& world) {
    v.number("health", status.health);
    v.number("maxHealth", status.maxHealth);
    v.count("ammo", status.ammo, -1);
    v.count("maxAmmo", status.maxAmmo);
    v.count("reserve", status.reserve, -1);
    v.flag("isJumping", status.isJumping);
    v.flag("isReloading", status.isReloading);
    v.flag("isClimbing", status.isClimbing);
    Target& prompt = status.prompt;
    v.choice("prompt", prompt.kind, {"none", "object", "player", "dummy", "horse", "drop", "zone"});
    if (prompt.kind == Target::Kind::none)
        return;
    v.count("promptIndex", prompt.index);
    v.count("promptSlot", prompt.slot, -1, mostSlots);
    if (!exists(prompt, world))
        prompt = {};
}

void visitStart(JsonState& v, PlayerStart& start) {
    const auto ifSet = [&](std::string_view name, auto& value, auto visit) {
        v.group(name, [&] {
            bool isSet = value.has_value();
            v.flag("isSet", isSet);
            if (isSet)
                visit(value ? *value : value.emplace());
        });
    };
    v.count("joinTick", start.joinTick);
    v.count("team", start.team);
    v.text("riding", start.riding);
    ifSet("position", start.position, [&](Vec3& position) { v.vector("value", position); });
    ifSet("yaw", start.yaw, [&](double& yaw) { v.number("value", yaw); });
    ifSet("pitch", start.pitch, [&](double& pitch) { v.number("value", pitch, -90, 90); });
}

void visitPlayer(JsonState& v, Player& player, const World& world, const Definitions& definitions) {
    visitState(v, static_cast<Actor&>(player), definitions);
    if (v.isReading())
        player.input = makeInputInstance(*definitions.input);
    v.group("input", [&] { visitState(v, player.input, *definitions.input); });
    v.group("commands", [&] {
        TickCommands& held = player.controller.pending;
        v.number("yaw", held.yaw);
        v.number("pitch", held.pitch, -90, 90);
        for (const CommandInfo& info : commandTable) {
            bool isHeld = held.holds(info.command);
            if (info.lasts())
                v.flag(info.stateName, isHeld);
            held.held.set(info.command, isHeld);
        }
        player.commands = held;
    });
    v.group("camera", [&] {
        CameraState& camera = player.camera;
        v.vector("pivot", camera.pivot);
        v.number("crouch", camera.crouch);
        v.choice("kind", camera.kind, {"thirdPerson", "firstPerson", "aim", "firstPersonAim"});
        v.number("fromFieldOfView", camera.blendsFrom.fieldOfView, 0, 179);
        v.number("fromArmLength", camera.blendsFrom.armLength);
        v.number("fromShoulderOffset", camera.blendsFrom.shoulderOffset);
        v.number("blended", camera.blended, 0, 1);
    });
    v.reference("mountContext", player.mountContext,
                namesIn(definitions.input->contexts, &Named<MappingContext>::name));
    Json priority = player.priorityOnFoot ? Json(*player.priorityOnFoot) : Json();
    v.any("priorityOnFoot", priority);
    if (priority.isNumber())
        player.priorityOnFoot = static_cast<int>(std::clamp(priority.number(), -largestNumber, largestNumber));
    v.flag("isAbsent", player.isAbsent);
    v.group("start", [&] { visitStart(v, player.start); });
    v.group("announced", [&] { visitStatus(v, player.announced, world); });
    v.group("hud", [&] {
        visitStatus(v, player.hud.shown, world);
        v.number("sinceHit", player.hud.sinceHit);
        v.number("sinceHurt", player.hud.sinceHurt);
    });
}

void visitDrop(JsonState& v, Drop& drop, const Definitions& definitions) {
    visitState(v, drop, definitions);
    v.list("boxes", drop.boxes, mostSlots, [&](SupplyBox& box) { visitState(v, box, definitions); });
    recountBoxes(drop, definitions.stage->scene);
}

void visitObjects(JsonState& v, World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    v.each("horses", namesIn(uniqueNames(stage.horses)),
           [&](int index) { visitState(v, world.horses[index], definitions); });
    v.each("dummies", namesIn(uniqueNames(stage.dummies)), [&](int index) {
        visitState(v, world.dummies[index], definitions);
        v.count("nextPoint", world.dummies[index].nextPoint);
    });
    v.each("drops", namesIn(uniqueNames(stage.drops)),
           [&](int index) { visitDrop(v, world.drops[index], definitions); });
    v.each("doors", namesIn(uniqueNames(stage.doors)), [&](int index) {
        Door& door = world.doors[index];
        v.number("openLeft", door.openLeft, 0);
        v.flag("isListening", door.isListening);
        v.group("input", [&] { visitState(v, door.input, *definitions.input); });
    });
    std::vector<Drop> called(world.drops.begin() + std::ssize(stage.drops), world.drops.end());
    v.list("calledDrops", called, mostCalledDrops, [&](Drop& drop) {
        v.text("name", drop.name);
        visitDrop(v, drop, definitions);
    });
    world.drops.resize(stage.drops.size());
    std::ranges::move(called, std::back_inserter(world.drops));
    v.count("dropsCalled", world.dropsCalled);
}

void visitWorld(JsonState& v, World& world, const Definitions& definitions) {
    v.count("ticksDone", world.ticksDone, 0, mostTicks);
    v.count("tickRate", world.tickRate, 10, 1000);
    v.count("seed", world.seed, 0, 0x1p53);
    v.flag("isPaused", world.isPaused);
    v.number("timeAtRateChange", world.timeAtRateChange, 0);
    v.count("ticksPlayed", world.ticksPlayed);
    visitObjects(v, world, definitions);
    v.list("players", world.players, mostPlayers, [&](Player& player) { visitPlayer(v, player, world, definitions); });
    const std::vector<std::string> zones = uniqueNames(definitions.stage->zones);
    v.list("playingZones", world.playingZones, zones.size() * mostPlayers + 1000, [&](PlayingZone& playing) {
        v.require("zone");
        v.reference("zone", playing.zone, namesIn(zones));
        v.count("player", playing.player);
        v.number("due", playing.due, world.time() - 1, StateVisitor::widest);
    });
    std::erase_if(world.playingZones, [&](const PlayingZone& playing) {
        return playing.zone < 0 || playing.player >= std::ssize(world.players);
    });
    v.list("toggles", world.toggles, mostValuesInFile, [&](Toggle& toggle) {
        v.require("name");
        v.text("name", toggle.name);
        v.any("value", toggle.value);
    });
}

/// What `adopt` does after an edit of the level or the capsule.
void disturb(World& world, const Definitions& definitions) {
    const auto shake = [](CharacterState& state) {
        state.floor.body = groundPlaneBody;
        state.isDisturbed = true;
    };
    for (Player& player : world.players)
        shake(player.character);
    for (Dummy& dummy : world.dummies)
        shake(dummy.character);
    for (Horse& horse : world.horses)
        shake(horse.body);
    for (Drop& drop : world.drops)
        wakeBoxes(drop, definitions.stage->scene, world.time());
}

} // namespace

Json writeState(const World& world, const Definitions& definitions, const std::string& level) {
    JsonState writer;
    Json version = stateVersion;
    std::string levelName = level;
    std::string shapes = fingerprintOf(definitions);
    writer.any("version", version);
    writer.text("level", levelName);
    writer.text("shapes", shapes);
    World copy = world;
    visitWorld(writer, copy, definitions);
    return writer.takeTree();
}

World readState(const Json& tree, const Definitions& definitions, const Catalog& catalog, Checker checker) {
    World world = makeWorld(definitions);
    if (tree["version"] != Json(stateVersion) || tree["players"].items().empty()) {
        checker.error("version", "bad-state",
                      tree["version"].number() > stateVersion
                          ? "it was recorded by a newer release. Update Stirrup to play it."
                          : "it is no recorded state. Remove it, or record the take again.");
        return world;
    }
    world.players.clear();
    JsonState reader(tree, catalog, checker);
    visitWorld(reader, world, definitions);
    reader.reportUnread({"version", "level", "shapes", "network", "marks"});
    reconcileRiders(world);
    for (Player& player : world.players) {
        player.health = std::min(player.health, definitions.character->maxHealth);
        player.weapon.ammo = std::min(player.weapon.ammo, definitions.weapon().maxAmmo);
    }
    if (tree["shapes"].text() != fingerprintOf(definitions))
        disturb(world, definitions);
    gatherProps(world, definitions);
    startZoneTimers(world, definitions);
    return world;
}

} // namespace stirrup
