#include "core/world/level/stage.h"

#include "core/assets/names.h"
#include "core/world/name_list.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double longestFall = 5000;

/// Adds one object to a stage.
struct Builder {
    Stage& stage;
    std::vector<Body>& bodies;
    int index;
    math::Yaw yaw;
    std::shared_ptr<const Model> model;

    void setExtent(const Vec3& origin, const Bounds& local) const { stage.placed[index].extent = {origin, yaw, local}; }

    void addSolid(Mesh mesh, const Vec3& position, const BoxPath& path = {}) const {
        setExtent(position, mesh.bounds);
        bodies.push_back({std::make_shared<Mesh>(std::move(mesh)), position, yaw, 1, index, path.offset, path.speed});
    }

    void operator()(const UnknownObject&) const {}
    void operator()(const BoxObject& box) const { addSolid(makeBox(box.size), box.center, box.path); }
    void operator()(const RampObject& ramp) const {
        addSolid(makeRamp(ramp.length, ramp.width, ramp.length * math::tan(ramp.angle)), ramp.position);
    }
    void operator()(const StairsObject& stairs) const {
        addSolid(makeStairs(stairs.steps, stairs.rise, stairs.run, stairs.width), stairs.position);
    }
    void operator()(const VolumeObject& volume) const {
        setExtent(volume.center, Bounds::around({}, volume.size / 2.0));
        if (volume.volumeTrace != WeaponTrace::ignore)
            stage.tracedVolumes.emplace_back(index, volume.volumeTrace);
    }

    void operator()(const RegionObject& region) const {
        (*this)(static_cast<const VolumeObject&>(region));
        stage.regions.push_back(index);
    }

    void operator()(const WaterObject& water) const {
        (*this)(static_cast<const VolumeObject&>(water));
        stage.waters.push_back(stage.placed[index].extent);
    }

    template <class Object>
    requires requires(Stage& whole, const Object& object) { addToStage(whole, object, 0); }
    void operator()(const Object& object) const { stage.placed[index].extent = addToStage(stage, object, index); }

    void operator()(const MeshObject& mesh) const {
        // One that did not load still has a place, so that it can be found and fixed.
        const Bounds bounds = model ? model->bounds : Bounds::around({}, Vec3(50));
        setExtent(mesh.position, {bounds.min * mesh.scale, bounds.max * mesh.scale});
        stage.placed[index].model = model;
        if (model)
            for (const auto& part : model->parts)
                bodies.push_back({part, mesh.position, yaw, mesh.scale, index});
    }
};

void listKinds(Stage& stage, const Level& level) {
    std::array<std::vector<std::string_view>, LevelKinds::systems.size()> names;
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        if (const auto kind = kindOf(level.objects[index])) {
            stage.kinds[*kind].objects.push_back(index);
            names[*kind].emplace_back(baseOf(level.objects[index]).name);
        }
    }
    for (size_t kind = 0; kind < names.size(); ++kind) {
        stage.kinds[kind].names = uniqueNames(names[kind]);
        if (const auto finish = LevelKinds::systems[kind]->finishStage)
            finish(stage);
    }
}

} // namespace

bool Stage::isSameLevelAs(const Stage& other) const {
    return name == other.name || std::ranges::count(formerNames, other.name) > 0 ||
           std::ranges::count(other.formerNames, name) > 0;
}

Stage buildStage(const Catalog::Entry& entry, std::shared_ptr<const Level> level,
                 std::span<const std::shared_ptr<const Model>> models,
                 std::span<const std::shared_ptr<const BodyDrive>> drives) {
    Stage stage;
    stage.name = entry.name;
    stage.formerNames = entry.formerNames;
    stage.placed.resize(level->objects.size());
    std::vector<Body> bodies;
    for (int index = 0; index < std::ssize(level->objects); ++index) {
        const LevelObject& object = level->objects[index];
        const std::string_view tag = trim(baseOf(object).surface);
        stage.surfaces.emplace_back(tag.empty() && std::holds_alternative<StairsObject>(object) ? "stairs" : tag);
        std::visit(Builder{stage, bodies, index, math::Yaw(baseOf(object).yaw),
                           index < std::ssize(models) ? models[index] : nullptr},
                   object);
    }
    for (Body& body : drives.empty() ? std::span<Body>() : bodies)
        body.drive = drives[body.object];
    for (const Body& body : bodies)
        if (baseOf(level->objects[body.object]).weaponTrace == WeaponTrace::overlap &&
            (stage.overlapping.empty() || stage.overlapping.back() != body.object))
            stage.overlapping.push_back(body.object);
    listKinds(stage, *level);
    std::vector<Bounds> waterBounds(stage.waters.size());
    std::ranges::transform(stage.waters, waterBounds.begin(), &OrientedBox::bounds);
    stage.waterTree = Bvh(waterBounds);
    stage.scene = Scene(std::move(bodies));

    double lowest = level->spawn.position.z;
    for (const Body& body : stage.scene.bodies())
        lowest = std::min(lowest, body.bounds().sweptBy(body.travel).min.z);
    for (const OrientedBox& water : stage.waters)
        lowest = std::min(lowest, water.corner(0).z);
    stage.killHeight = lowest - longestFall;
    stage.level = std::move(level);
    return stage;
}

} // namespace stirrup
