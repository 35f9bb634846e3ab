#include "core/state/world_state.h"

#include "core/state/json_state.h"
#include "core/world/systems.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup {

namespace {

/// Tells whether floors are still known by the same numbers, and characters still fit where they were.
std::string fingerprintOf(const Definitions& definitions) {
    std::vector<double> numbers{definitions.character->capsuleRadius, definitions.character->capsuleHalfHeight};
    for (const Body& body : definitions.stage->scene.bodies())
        for (const Vec3& v : {body.bounds().min, body.bounds().max, body.travel})
            numbers.insert(numbers.end(), {v.x + 0.0, v.y + 0.0, v.z + 0.0});
    return fmt::format("{:016x}", XXH64(numbers.data(), numbers.size() * sizeof(double), 0));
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

class ComparableState : public JsonState {
    void placeInLevel(std::string_view, int&, int) override {}
};

} // namespace

Json writeComparableState(const World& world, const Definitions& definitions) {
    ComparableState writer;
    visitState(writer, const_cast<World&>(world), definitions);
    return writer.takeTree();
}

Json writeState(const World& world, const Definitions& definitions, const std::string& level) {
    JsonState writer;
    Json version = stateVersion;
    std::string levelName = level;
    std::string shapes = fingerprintOf(definitions);
    writer.any("version", version);
    writer.text("level", levelName);
    writer.text("shapes", shapes);
    visitState(writer, const_cast<World&>(world), definitions);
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
    visitState(reader, world, definitions);
    reader.reportUnread({"version", "level", "shapes", "network", "marks"});
    rebuildFromState(world, definitions);
    if (tree["shapes"].text() != fingerprintOf(definitions))
        disturb(world, definitions);
    return world;
}

} // namespace stirrup
