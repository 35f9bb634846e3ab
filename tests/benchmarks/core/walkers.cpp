#include "tests/benchmarks/walkers.h"

#include "tests/support/course.h"
#include "tests/support/random.h"

#include <algorithm>
#include <map>

namespace stirrup::test {
namespace {

double yardSide(int size) {
    return 8000 * std::sqrt(size);
}
int terrainCells(int size) {
    return static_cast<int>(std::ceil(std::sqrt(50'000.0 * size)));
}

Stage buildLevel(int size) {
    const double side = yardSide(size);
    Random random(1);
    std::vector<LevelObject> objects{MeshObject{}, block({-side - 1000, -1000, -100}, {-10, side + 1000, 0})};
    for (int index = 0; index < 200 * size; ++index) {
        const LevelObjectBase base{.yaw = random.between(0, 360)};
        const Vec3 place = random.between({-side, 0, 0}, {-500, side, 0});
        const Vec3 extent = random.between({80, 80, 15}, {300, 300, 160});
        if (index % 10 == 0)
            objects.emplace_back(RampObject{base, place, 300, 250, random.between(10, 35)});
        else if (index % 10 == 1)
            objects.emplace_back(StairsObject{base, place, 8});
        else
            objects.emplace_back(BoxObject{base, place + worldUp * (extent.z / 2), extent});
    }
    const std::array models{terrain(terrainCells(size))};
    return buildStage({}, std::make_shared<Level>(Level{.objects = std::move(objects)}), models);
}

} // namespace

const Stage& walkersLevel(int size) {
    static std::map<int, Stage> levels;
    return levels.contains(size) ? levels[size] : levels[size] = buildLevel(size);
}

std::vector<Bounds> blocksOf(const LevelObject& object, const Mesh& mesh) {
    const auto* stairs = std::get_if<StairsObject>(&object);
    if (!stairs)
        return {mesh.bounds};
    std::vector<Bounds> steps(stairs->steps);
    for (int step = 0; step < stairs->steps; ++step)
        steps[step] = {{step * stairs->run, -stairs->width / 2, 0},
                       {(step + 1) * stairs->run, stairs->width / 2, (step + 1) * stairs->rise}};
    return steps;
}

std::vector<Vec3> cornersOf(const Mesh& mesh) {
    std::vector<Vec3> corners;
    for (const Triangle& triangle : mesh.triangles)
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c})
            if (std::ranges::count(corners, corner) == 0)
                corners.push_back(corner);
    return corners;
}

Vec3 walkerStart(Area area, int size, int walker) {
    Random random(100 + walker);
    const double side = area == Area::boxes ? yardSide(size) : terrainCells(size) * 100.0;
    const Vec3 spot =
        random.between({1800, 1800, 2000}, {side - 1800, side - 1800, 2000}) * Vec3(area == Area::boxes ? -1 : 1, 1, 1);
    const Capsule probe{spot, 50};
    const Vec3 down{0, 0, -4000};
    const auto ground = Nearby({walkersLevel(size).scene}, probe.bounds()).sweep(probe, down);
    return spot + down * (ground ? ground->time : 0) - worldUp * 30.0;
}

const Vec3& Wanderer::direction(const Vec3& position) {
    distance_ += length(horizontal(position - last_));
    last_ = position;
    ++steps_;
    if (ticks_++ % 90 == 0) {
        heading_ += 137.5;
        const Vec3 homeward = horizontal(home_ - position);
        direction_ = length(homeward) > 800 ? unit(homeward) : math::viewDirection(heading_, 0);
    }
    return direction_;
}

} // namespace stirrup::test
