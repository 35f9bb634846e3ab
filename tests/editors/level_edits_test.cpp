#include "editors/level/handles.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

HeldObject hold(const std::string& object) {
    Game game;
    game.asset("Yard", "level", "'objects': [" + object + "]").settings("'level': 'Yard'");
    const Stage& stage = *game.definitions.stage;
    return {tree(object), stage.level->objects[0], stage.placed[0].extent};
}

TEST(LevelEdits, ResizingKeepsTheOppositeFace) {
    EXPECT_EQ(resizedBy(hold("{'type': 'box', 'yaw': 90}"), 0, -1, 60),
              tree("{'type': 'box', 'yaw': 90, 'center': [0, -30, 0], 'size': [160, 100, 100]}"));
    EXPECT_EQ(resizedBy(hold("{'type': 'ramp'}"), 0, -1, 100),
              tree("{'type': 'ramp', 'position': [-100, 0, 0], 'length': 500}"));
    EXPECT_EQ(resizedBy(hold("{'type': 'stairs'}"), 0, 1, 70),
              tree("{'type': 'stairs', 'position': [0, 0, 0], 'steps': 12}"));
    EXPECT_EQ(resizedBy(hold("{'type': 'ramp'}"), 2, 1, 169)["angle"], Json(45));
    EXPECT_EQ(resizedBy(hold("{'type': 'water'}"), 2, 1, -9000)["size"], tree("[400, 400, 1]"));
    EXPECT_EQ(resizedBy(hold("{'type': 'mesh'}"), 1, 1, 50)["scale"], Json(1.5));
}

TEST(LevelEdits, TurningIsAboutTheMiddle) {
    EXPECT_EQ(turnedBy(hold("{'type': 'ramp'}"), 180), tree("{'type': 'ramp', 'position': [400, 0, 0], 'yaw': 180}"));
}

TEST(LevelEdits, AHandleFollowsTheMouseInSteps) {
    const HeldObject box = hold("{'type': 'box'}");
    const OrbitCamera camera{.yaw = 20, .screen = {800, 600}};
    const Handle lift = handlesOf(box.extent, true, camera).front();
    const auto dragged = [&](const Handle& handle, const Vec3& by, bool snaps) {
        return dragHandle(box, handle, camera.project(handle.position).value(),
                          camera.project(handle.position + by).value(), camera, snaps)
            .value()["center"];
    };
    EXPECT_EQ(dragged(lift, {0, 0, 123}, true), tree("[0, 0, 120]"));
    EXPECT_EQ(dragged({.position = {0, 0, 50}}, {-204, 77, 0}, false), tree("[-204, 77, 0]"));
}

} // namespace
} // namespace stirrup::test
