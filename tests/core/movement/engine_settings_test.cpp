// The settings that real Unreal projects change.
#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

/// On a block that ends at X 0 and is this high above the floor.
Course standingPastAnEdge(double height, double overhang, const Character& character) {
    Course course(60, {floor(), block({-500, -500, 0}, {0, 500, height})}, character);
    course.place({-10, 0, height}).push(forward * 0.05);
    for (int tick = 0; tick < 600 && course.feet().x < overhang; ++tick)
        course.tick();
    course.push({}).run(1.5);
    return course;
}

TEST(Perching, SlipsOffAnEdgeNearItsSideUnlessThereIsGroundJustBelow) {
    const Character perching{.perchRadiusThreshold = 15};
    EXPECT_GT(standingPastAnEdge(300, 25, {}).feet().z, 280);
    EXPECT_GT(standingPastAnEdge(300, 17, perching).feet().z, 290);
    EXPECT_NEAR(standingPastAnEdge(300, 21, perching).feet().z, standingHeight, 1e-6);
    EXPECT_GT(standingPastAnEdge(80, 25, perching).feet().z, 60);
    EXPECT_NEAR(standingPastAnEdge(95, 25, perching).feet().z, standingHeight, 1e-6);
}

TEST(Perching, StandsInAGapThatItCannotFallThrough) {
    for (const double farSide : {400.0, 900.0}) {
        Course course(60,
                      {floor(), block({-500, -500, 0}, {100, 500, 400}), block({156, -500, 0}, {500, 500, farSide})},
                      {.perchRadiusThreshold = 15});
        course.place({121, 0, 450}).run(1.5);
        EXPECT_TRUE(course.isWalking()) << farSide;
        course.push(-forward).run(0.5);
        EXPECT_LT(course.feet().x, 50) << farSide;
        EXPECT_GT(course.feet().z, 400);
    }
}

TEST(Perching, AFlatBaseStaysLevelWithTheEdge) {
    EXPECT_LT(standingPastAnEdge(300, 25, {}).feet().z, 295);
    EXPECT_NEAR(standingPastAnEdge(300, 25, {.useFlatBaseForFloorChecks = true}).feet().z, 300 + standingHeight, 1e-6);
}

TEST(Perching, NeitherKeepsItFromStepsOrRamps) {
    for (const bool isFlat : {false, true}) {
        const Character character{.perchRadiusThreshold = 15, .useFlatBaseForFloorChecks = isFlat};
        Course course(60,
                      {floor(), block({100, -500, 0}, {200, 500, 44}), block({200, -500, 0}, {400, 500, 88}),
                       block({400, -500, 0}, {500, 500, 44}), ramp(700, 30)},
                      character);
        course.push(forward).run(1.8, [&](const Vec3&) { ASSERT_TRUE(course.isWalking()) << course.feet(); });
        EXPECT_GT(course.feet().x, 900);
    }
}

TEST(AirControl, IsBoostedOnlyBelowItsThreshold) {
    const auto speedAfterATick = [](double multiplier, double threshold) {
        Course course(60, {floor()},
                      {.airControl = 0.1,
                       .airControlBoostMultiplier = multiplier,
                       .airControlBoostVelocityThreshold = threshold});
        return course.place({0, 0, 900}).push(forward).tick().speed();
    };
    EXPECT_NEAR(speedAfterATick(5, 25), 2048 * 0.5 / 60, 1e-9);
    EXPECT_NEAR(speedAfterATick(5, 0), 2048 * 0.1 / 60, 1e-9);
    EXPECT_NEAR(speedAfterATick(0, 25), 2048 * 0.1 / 60, 1e-9);
}

TEST(Turning, GoesToMovementToTheViewOrAtOnce) {
    const auto facingAfter = [](const Character& character, const Vec3& push) {
        Course course(60, {floor()}, character);
        course.run(0.1).controller.pending.yaw = -90;
        return course.push(push).run(0.1).state.facing;
    };
    const Vec3 right{0, 1, 0};
    EXPECT_NEAR(facingAfter({}, right), 36, 1e-9);
    EXPECT_NEAR(facingAfter({.rotationRate = -1}, right), 90, 1e-9);
    EXPECT_EQ(facingAfter({.orientRotationToMovement = false}, right), 0);
    for (const Vec3& push : {right, Vec3()}) {
        EXPECT_NEAR(facingAfter({.orientRotationToMovement = false, .useControllerDesiredRotation = true}, push), -36,
                    1e-9);
        EXPECT_EQ(facingAfter({.useControllerRotationYaw = true}, push), -90);
    }
}

} // namespace

} // namespace stirrup::test
