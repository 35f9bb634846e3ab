#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

Vec3 stickThrough(const std::string& modifiers, double x, double y, const std::string& valueType = "axis2d") {
    Game game;
    game.action("A", "'valueType': '" + valueType + "'")
        .map("{'key': 'Gamepad_Left2D', 'action': 'A', 'modifiers': [" + modifiers + "]}");
    return game.set(Key::Gamepad_Left2D, x, y).run()["A"].value;
}

TEST(DeadZone, RadialKeepsTheDirectionAndRescales) {
    EXPECT_THAT(stickThrough("{'type': 'deadZone'}", 0.36, 0.48), isNear(0.3, 0.4, 0));
    EXPECT_THAT(stickThrough("{'type': 'deadZone'}", 0.1, 0.1), isNear(0, 0, 0));
    EXPECT_THAT(stickThrough("{'type': 'deadZone', 'upperThreshold': 0.5}", 0.6, -0.8), isNear(0.6, -0.8, 0));
}

TEST(DeadZone, AxialTreatsEachComponentAlone) {
    EXPECT_THAT(stickThrough("{'type': 'deadZone', 'shape': 'axial'}", -0.6, 0.19), isNear(-0.5, 0, 0));
}

TEST(DeadZone, UnscaledRadialPassesFromTheLowerThresholdAndCapsAtTheUpper) {
    const std::string zone = "{'type': 'deadZone', 'shape': 'unscaledRadial', 'upperThreshold': 0.5}";
    EXPECT_THAT(stickThrough(zone, 0.19, 0), isNear(0, 0, 0));
    EXPECT_THAT(stickThrough(zone, 0.12, 0.16), isNear(0.12, 0.16, 0));
    EXPECT_THAT(stickThrough(zone, 0.6, 0.8), isNear(0.3, 0.4, 0));
}

TEST(Negate, FlipsTheChosenAxes) {
    EXPECT_THAT(stickThrough("{'type': 'negate', 'x': false}", 0.2, 0.3), isNear(0.2, -0.3, 0));
}
TEST(Scalar, MultipliesEachAxis) {
    EXPECT_THAT(stickThrough("{'type': 'scalar', 'scalar': [2, -3, 9]}", 0.2, 0.3), isNear(0.4, -0.9, 0));
}
TEST(ScaleByDeltaTime, MultipliesByTheTick) {
    EXPECT_THAT(stickThrough("{'type': 'scaleByDeltaTime'}", 0.6, 0), isNear(0.01, 0, 0));
}
TEST(Clamp, LimitsEachAxis) {
    EXPECT_THAT(stickThrough("{'type': 'clamp', 'min': -0.1, 'max': 0.5}", 0.9, -0.3), isNear(0.5, -0.1, 0));
}

TEST(SwizzleAxis, LettersNameTheSourceOfEachOutput) {
    const auto swizzled = [](SwizzleOrder order) { return applyModifier(SwizzleAxis{order}, {.value = {1, 2, 3}}); };
    EXPECT_THAT(swizzled(SwizzleOrder::yxz), isNear(2, 1, 3));
    EXPECT_THAT(swizzled(SwizzleOrder::zyx), isNear(3, 2, 1));
    EXPECT_THAT(swizzled(SwizzleOrder::xzy), isNear(1, 3, 2));
    EXPECT_THAT(swizzled(SwizzleOrder::yzx), isNear(2, 3, 1));
    EXPECT_THAT(swizzled(SwizzleOrder::zxy), isNear(3, 1, 2));
}

TEST(ResponseCurveExponential, KeepsTheSign) {
    EXPECT_THAT(stickThrough("{'type': 'responseCurveExponential', 'curveExponent': [2, 3, 1]}", -0.5, 0.5),
                isNear(-0.25, 0.125, 0));
}

TEST(ResponseCurveUser, IsLinearBetweenPointsFlatPastThemAndZeroWhenEmpty) {
    const std::string curve = "{'type': 'responseCurveUser', 'x': [[0.5, 1], [-0.5, -2], [0, 0]]}";
    EXPECT_THAT(stickThrough(curve, 0.25, 0.7), isNear(0.5, 0, 0));
    EXPECT_THAT(stickThrough(curve, -0.25, 0), isNear(-1, 0, 0));
    EXPECT_THAT(stickThrough(curve, 0.9, 0), isNear(1, 0, 0));
    EXPECT_THAT(stickThrough(curve, -0.9, 0), isNear(-2, 0, 0));
}

TEST(FovScaling, UsesThePlayersCamera) {
    EXPECT_THAT(stickThrough("{'type': 'fovScaling', 'fovScale': 2}", 0.5, 0), isNear(1.19175359259421, 0, 0));
}

TEST(ToWorldSpace, DependsOnTheValueType) {
    EXPECT_THAT(stickThrough("{'type': 'toWorldSpace'}", 0.1, 0.2, "axis1d"), isNear(0.1, 0, 0));
    EXPECT_THAT(stickThrough("{'type': 'toWorldSpace'}", 0.1, 0.2, "axis2d"), isNear(0.2, 0.1, 0));
    EXPECT_THAT(stickThrough("{'type': 'toWorldSpace'}", 0.1, 0.2, "axis3d"), isNear(0, 0.1, 0.2));
}

TEST(CameraRelative, TurnsRightAndForwardByTheYaw) {
    EXPECT_THAT(applyModifier(CameraRelative{}, {.value = {0.5, 1, 0}, .frame = {.cameraYaw = 90}}),
                isNear(-0.5, 1, 0));
}

TEST(SmoothDelta, MovesTowardTheDirectionOfChangeThenBackToZero) {
    Game game;
    game.action("A", "'valueType': 'axis1d'")
        .map("{'key': 'Gamepad_LeftX', 'action': 'A', 'modifiers': [{'type': 'smoothDelta'}]}");
    EXPECT_DOUBLE_EQ(game.set(Key::Gamepad_LeftX, 0.3).run()["A"].value.x, 0.5);
    EXPECT_DOUBLE_EQ(game.run()["A"].value.x, 0.25);
    EXPECT_DOUBLE_EQ(game.set(Key::Gamepad_LeftX, 0.1).run()["A"].value.x, -0.375);
}

TEST(Smooth, HalvesTheGapEachHalfLifeAndStaysLiveUntilZeroAtEitherLevel) {
    for (const bool isOnAction : {false, true}) {
        const std::string stack = "'modifiers': [{'type': 'smooth'}]";
        Game game;
        game.action("A", "'valueType': 'axis1d', " + (isOnAction ? stack : ""))
            .map("{'key': 'W', 'action': 'A', " + (isOnAction ? "" : stack) + "}");
        EXPECT_NEAR(game.press(Key::W).run(3)["A"].value.x, 0.5, 1e-9);
        EXPECT_NEAR(game.release(Key::W).run(3)["A"].value.x, 0.25, 1e-9);
        EXPECT_EQ(game["A"].state, TriggerState::triggered);
        EXPECT_FALSE(game.run(60)["A"].isLive);
    }
}

TEST(Smooth, OnAnActionLetsGoOfAMappingThatIsNotZeroAtRest) {
    Game game;
    game.action("A", "'valueType': 'axis1d', 'modifiers': [{'type': 'smooth'}]")
        .map("{'key': 'W', 'action': 'A', 'modifiers': [{'type': 'clamp', 'min': 0.3}]}");
    EXPECT_FALSE(game.press(Key::W).run(10).release(Key::W).run(60)["A"].isLive);
}

TEST(Modifiers, NarrowBeforeTheFirstAndAfterEach) {
    EXPECT_THAT(stickThrough("{'type': 'swizzleAxis'}", 0.3, 0.7, "axis1d"), isNear(0, 0, 0));
    EXPECT_THAT(
        stickThrough("{'type': 'swizzleAxis', 'order': 'ZYX'}, {'type': 'swizzleAxis', 'order': 'ZYX'}", 0.3, 0.7),
        isNear(0, 0.7, 0));
}

TEST(Modifiers, StarredOnesLeaveABooleanAlone) {
    EXPECT_THAT(stickThrough("{'type': 'deadZone'}, {'type': 'scalar', 'scalar': [5, 5, 5]}, {'type': 'negate'}", 0.1,
                             0.9, "boolean"),
                isNear(-0.1, 0, 0));
}

TEST(Modifiers, AnUnknownOnePassesItsValueThrough) {
    EXPECT_THAT(stickThrough("{'type': 'wobble', 'by': 3}", 0.1, 0.2), isNear(0.1, 0.2, 0));
}

TEST(Modifiers, NeverOverflow) {
    EXPECT_THAT(stickThrough("{'type': 'scalar', 'scalar': [1e9, 1, 1]}, {'type': 'responseCurveExponential', "
                             "'curveExponent': [900, 1, 1]},"
                             "{'type': 'scalar', 'scalar': [0, 1, 1]}",
                             1, 0),
                isNear(0, 0, 0));
}

} // namespace
} // namespace stirrup::test
