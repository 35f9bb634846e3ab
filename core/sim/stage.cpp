#include "core/sim/stage.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double longestFall = 5000;

Body place(Mesh mesh, const Vec3& position, const LevelObjectBase& object) {
    return {std::make_shared<Mesh>(std::move(mesh)), position, math::Yaw(object.yaw)};
}

std::optional<Body> bodyOf(const UnknownObject&) {
    return std::nullopt;
}
std::optional<Body> bodyOf(const BoxObject& box) {
    return place(makeBox(box.size), box.center, box);
}

std::optional<Body> bodyOf(const RampObject& ramp) {
    return place(makeRamp(ramp.length, ramp.width, ramp.length * math::tan(ramp.angle)), ramp.position, ramp);
}

std::optional<Body> bodyOf(const StairsObject& stairs) {
    return place(makeStairs(stairs.steps, stairs.rise, stairs.run, stairs.width), stairs.position, stairs);
}

} // namespace

bool Stage::isSameLevelAs(const Stage& other) const {
    return name == other.name || std::ranges::count(formerNames, other.name) > 0 ||
           std::ranges::count(other.formerNames, name) > 0;
}

Stage buildStage(const Catalog::Entry& entry, std::shared_ptr<const Level> level) {
    std::vector<Body> bodies;
    for (int index = 0; index < std::ssize(level->objects); ++index) {
        if (auto body = std::visit([](const auto& object) { return bodyOf(object); }, level->objects[index])) {
            body->object = index;
            bodies.push_back(std::move(*body));
        }
    }
    Stage stage{.name = entry.name, .formerNames = entry.formerNames, .scene = Scene(std::move(bodies))};
    double lowest = level->spawn.position.z;
    for (const Body& body : stage.scene.bodies())
        lowest = std::min(lowest, body.bounds().min.z);
    stage.killHeight = lowest - longestFall;
    stage.level = std::move(level);
    return stage;
}

} // namespace stirrup
