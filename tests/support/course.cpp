#include "tests/support/course.h"

#include "core/collision/nearby.h"

namespace stirrup::test {

BoxObject block(const Vec3& low, const Vec3& high) {
    return {.center = (low + high) / 2.0, .size = high - low};
}
BoxObject floor() {
    return block({-20000, -20000, -100}, {20000, 20000, 0});
}
RampObject ramp(double x, double angle, double length) {
    return {.position = {x, 0, 0}, .length = length, .width = 2000, .angle = angle};
}

BoxObject wall(const Vec3& from, double yaw, bool isBodyOnRight, double thickness) {
    BoxObject box{.center = from + math::Yaw(yaw).turn({2000, thickness * (isBodyOnRight ? 0.5 : -0.5), 500}),
                  .size = {4000, thickness, 1000}};
    box.yaw = yaw;
    return box;
}

Stage stageOf(std::vector<LevelObject> objects) {
    return buildStage({}, std::make_shared<Level>(Level{.objects = std::move(objects)}));
}

double terrainHeight(double x, double y) {
    return 220 * math::sin(x / 13) * math::cos(y / 17) + 35 * math::sin(x / 2.9 + y / 3.7) +
           6 * math::sin(x * 1.3) * math::cos(y * 0.9);
}

std::shared_ptr<const Model> terrain(int cells) {
    const auto at = [](int x, int y) { return Vec3(x * 100, y * 100, terrainHeight(x * 100, y * 100)); };
    std::vector<Corners> corners;
    for (int x = 0; x < cells; ++x)
        for (int y = 0; y < cells; ++y) {
            corners.push_back({at(x, y), at(x + 1, y), at(x + 1, y + 1)});
            corners.push_back({at(x, y), at(x + 1, y + 1), at(x, y + 1)});
        }
    const auto mesh = std::make_shared<const Mesh>(makeMesh(corners));
    return std::make_shared<Model>(Model{{mesh}, mesh->bounds});
}

Course::Course(int tickRate, std::vector<LevelObject> objects, const Character& tuning)
    : stage(stageOf(std::move(objects))), character(tuning), rate(tickRate) {
    place({});
}

Course& Course::place(const Vec3& position) {
    state = placeCharacter(character, position, 0, surroundings());
    return *this;
}

Course& Course::push(const Vec3& input) {
    input_ = input;
    return *this;
}

Course& Course::give(Command command) {
    controller.give(command, {1, 0, 0});
    return *this;
}

Course& Course::tick() {
    controller.pawn.addMovementInput(input_);
    ++ticksDone;
    events = step(state, character, controller.take(), 1.0 / rate, surroundings());
    return *this;
}

Course& Course::run(double seconds, const std::function<void(const Vec3&)>& afterTick) {
    for (long i = 0; i < std::lround(seconds * rate); ++i) {
        const Vec3 before = feet();
        tick();
        if (afterTick)
            afterTick(before);
    }
    return *this;
}

bool Course::isInsideGeometry() const {
    const Capsule capsule = capsuleOf(state, character);
    return !Nearby(surroundings(), capsule.bounds()).fits(capsule);
}

} // namespace stirrup::test
