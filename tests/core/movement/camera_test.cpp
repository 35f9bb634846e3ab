#include "core/movement/camera.h"
#include "core/world/world_view.h"
#include "tests/support/course.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

namespace stirrup::test {
namespace {

CameraView viewFrom(const Course& course, double yaw, double pitch) {
    return viewThrough(placeCamera(course.state, course.character), course.state, course.character, yaw, pitch,
                       course.surroundings());
}

TEST(Camera, SitsAtTheEndOfItsArm) {
    EXPECT_THAT(viewFrom(Course(60, {floor()}), 90, 0).position, isNear(0, -400, 154.15, 1e-6));
}

TEST(Camera, StaysOutOfWallsAndTheFloor) {
    const Course course(60, {floor(), block({-300, -500, 0}, {-100, 500, 500})});
    EXPECT_THAT(viewFrom(course, 0, 0).position, isNear(-88, 0, 154.15, 1e-6));
    EXPECT_NEAR(viewFrom(course, 180, 80).position.z, 12, 1e-6);
}

TEST(Camera, BlendsToTheAimAndFirstPersonCameras) {
    const Course course(60, {floor()});
    CameraState camera = placeCamera(course.state, course.character);
    const auto armAfter = [&](const TickCommands& commands, double time) {
        stepCamera(camera, course.state, course.character, commands, time);
        return framingOf(camera, course.character).armLength;
    };
    EXPECT_NEAR(armAfter({.held = {Command::startAim}}, 0.1), 290, 1e-9);
    EXPECT_NEAR(armAfter({.held = {Command::startAim}}, 0.1), 180, 1e-9);
    EXPECT_NEAR(armAfter({.held = {Command::toggleView}}, 0.2), 0, 1e-9);
}

TEST(Camera, LagsByItsHalfLife) {
    Course course(60, {floor()}, {.thirdPersonCamera = {.lag = 0.5}});
    CameraState camera = placeCamera(course.state, course.character);
    course.place({100, 0, 0});
    stepCamera(camera, course.state, course.character, {}, 0.5);
    EXPECT_NEAR(camera.pivot.x, 50, 1e-9);
}

Game gameWithCamera(const std::string& fields) {
    Game game = sampleGame("");
    game.file("characters/Hero.json", "{'type': 'character', 'thirdPersonCamera': {" + fields + "}}").restart();
    return game;
}

TEST(Camera, TurnsAtItsHeightAndWithinItsPitchLimits) {
    Game game = gameWithCamera("'height': 50, 'minPitch': -30, 'maxPitch': 20");
    EXPECT_THAT(viewOf(game.run().world, 0, game.definitions).position, isNear(-400, 0, 204.15, 1e-6));
    EXPECT_NEAR(game.set(Key::MouseY, 900).run().player().commands.pitch, 20, 1e-9);
    EXPECT_NEAR(game.set(Key::MouseY, -900).run().player().commands.pitch, -30, 1e-9);
}

TEST(Camera, TrailsATurnByItsHalfLife) {
    Game game = gameWithCamera("'rotationLag': 0.5");
    game.run().set(Key::MouseX, 400).run(30);
    EXPECT_NEAR(game.player().commands.yaw, 70, 1e-9);
    EXPECT_NEAR(viewOf(game.world, 0, game.definitions).yaw, 35, 1e-6);
}

TEST(Camera, RecentersBehindAMovingCharacterOnceThePlayerStopsLooking) {
    Game game = gameWithCamera("'recenterRate': 10, 'recenterDelay': 1, 'recenterPitch': -20");
    EXPECT_EQ(game.run(120).player().commands.pitch, 0) << "it stands still";
    game.press(Key::W).set(Key::MouseY, 0.01).run(61);
    EXPECT_NEAR(game.player().commands.pitch, 0, 0.01);
    EXPECT_NEAR(game.run(60).player().commands.pitch, -10, 0.01);
    EXPECT_NEAR(game.run(120).player().commands.pitch, -20, 1e-6);
    game.press(Key::LeftMouseButton).set(Key::MouseY, 200).run(120);
    EXPECT_NEAR(game.player().commands.pitch, 15, 1e-6) << "it leaves the aim alone while the player fires";
}

} // namespace
} // namespace stirrup::test
