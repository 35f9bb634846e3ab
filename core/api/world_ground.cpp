#include "core/api/world_ground.h"

#include "core/api/given_json.h"
#include "core/api/guard.h"
#include "core/assets/names.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup::api {

namespace {

/// Each query looks at them all.
constexpr double mostMovedBoxes = 1000;

/// A level, with a model or null for each object.
struct Pieces {
    Level level;
    std::vector<std::shared_ptr<const Model>> models;
};

void addTriangles(const Ground& ground, Pieces& pieces) {
    for (const Body& body : ground.scene.bodies()) {
        MeshObject object;
        object.surface = ground.surfaces[body.object];
        pieces.level.objects.emplace_back(std::move(object));
        pieces.models.push_back(std::make_shared<Model>(Model{{body.mesh}, body.mesh->bounds}));
    }
}

void addObjects(const std::string& additions, const LoadedBundle& bundle, Pieces& pieces) {
    Json tree = parseGiven(additions, "additions");
    const bool hasSpawn = tree.find("spawn") != nullptr;
    for (const Json& object : tree["objects"].items())
        if (sameName(object["type"].text(), MeshObject::typeName))
            throw Failure(STIRRUP_BAD_ARGUMENT, "additions: a mesh cannot be added. Put its triangles in the scene.");
    tree.set("type", Level::typeName);
    const auto added = compileGiven(std::move(tree), "additions", bundle).as<Level>();
    if (hasSpawn)
        pieces.level.spawn = added->spawn;
    pieces.level.objects.insert(pieces.level.objects.end(), added->objects.begin(), added->objects.end());
    pieces.models.resize(pieces.level.objects.size());
}

/// In place of the endless one, which a level with objects cannot have.
void addWideFloor(Pieces& pieces) {
    constexpr double depth = 1000;
    BoxObject floor;
    floor.center.z = -depth / 2;
    floor.size = {2 * farthest, 2 * farthest, depth};
    pieces.level.objects.emplace_back(std::move(floor));
    pieces.models.emplace_back();
}

/// Gives a drive or null for each object.
std::vector<std::shared_ptr<const BodyDrive>> driveBoxes(const GroundPlan& plan, const Level& level,
                                                         std::span<const MovedBox> earlier,
                                                         std::vector<MovedBox>& boxes) {
    std::unordered_map<NameId, size_t> places;
    for (size_t place = 0; place < level.objects.size(); ++place)
        if (const auto* box = std::get_if<BoxObject>(&level.objects[place]); box && !box->name.empty())
            places[idOf(box->name)] = place;
    std::vector<std::shared_ptr<const BodyDrive>> drives(level.objects.size());
    for (const std::string& name : plan.movedBoxes) {
        const auto place = places.find(idOf(name));
        if (place == places.end())
            throw Failure(STIRRUP_NOT_FOUND,
                          fmt::format("movedBoxes has {}, but the ground has no box of that name.", inQuotes(name)));
        if (drives[place->second])
            continue;
        MovedBox box{place->first, std::get<BoxObject>(level.objects[place->second]).center,
                     std::make_shared<BodyDrive>()};
        if (const auto was = std::ranges::find(earlier, box.name, &MovedBox::name);
            was != earlier.end() && was->center == box.center)
            *box.drive = *was->drive;
        drives[place->second] = box.drive;
        boxes.push_back(std::move(box));
    }
    return drives;
}

std::uint64_t digestOf(const GroundPlan& plan, const Stage& stage) {
    std::string text = stage.name + '\n' + plan.additions;
    for (const std::string& name : plan.movedBoxes)
        text += '\n' + name;
    return XXH3_64bits_withSeed(text.data(), text.size(), plan.scene ? plan.scene->digest : 0);
}

} // namespace

GroundPlan planOf(const StirrupGround* ground) {
    if (!ground)
        return {};
    GroundPlan plan{ground->level, ground->scene ? ground->scene->ground : nullptr,
                    ground->additions ? ground->additions : ""};
    within(static_cast<double>(ground->movedBoxCount), "movedBoxCount", 0, mostMovedBoxes);
    for (size_t index = 0; index < ground->movedBoxCount; ++index)
        plan.movedBoxes.emplace_back(&given((&given(ground->movedBoxes, "movedBoxes"))[index], "a moved box's name"));
    return plan;
}

BuiltGround buildGround(const GroundPlan& plan, const LoadedBundle& bundle, std::span<const MovedBox> earlier) {
    const auto base = plan.scene && plan.level == 0 ? std::make_shared<const Stage>() : bundle.stage(plan.level);
    BuiltGround built{base, {}, digestOf(plan, *base)};
    const bool hasTriangles = plan.scene && !plan.scene->scene.bodies().empty();
    if (!hasTriangles && plan.additions.empty() && plan.movedBoxes.empty())
        return built;

    Pieces pieces{*base->level};
    for (const Stage::Placed& placed : base->placed)
        pieces.models.push_back(placed.model);
    if (plan.scene)
        addTriangles(*plan.scene, pieces);
    if (!plan.additions.empty())
        addObjects(plan.additions, bundle, pieces);
    if (base->scene.hasGroundPlane() && !hasTriangles)
        addWideFloor(pieces);
    const auto drives = driveBoxes(plan, pieces.level, earlier, built.boxes);
    built.stage =
        std::make_shared<Stage>(buildStage({.name = base->name, .formerNames = base->formerNames},
                                           std::make_shared<Level>(std::move(pieces.level)), pieces.models, drives));
    return built;
}

} // namespace stirrup::api
