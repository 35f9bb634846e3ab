#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

TEST(Velocity, SteeringTurnsWithoutLosingMuchSpeed) {
    Course course(60, {floor()});
    course.push(forward).run(1).push({0, 1, 0}).tick();
    // 500 along X, steered by 8/60 of the way toward Y, then 2048/60 along Y.
    EXPECT_THAT(course.state.velocity, isNear(433.333, 100.8, 0, 0.001));
}

TEST(Velocity, InputIsLevelledAndCapped) {
    Course course(60, {floor()});
    EXPECT_NEAR(course.push({3, 3, 9}).run(1).speed(), 500, 1e-9);
}

TEST(Velocity, AnAnalogInputSetsTheLimitDownToTheMinimum) {
    Course course(60, {floor()});
    EXPECT_NEAR(course.push(forward).run(1).push(forward * 0.5).run(1).speed(), 250, 1e-9);
    EXPECT_NEAR(course.push(forward * 0.01).run(2).speed(), 20, 1e-9);
}

TEST(Velocity, SeparateBrakingFrictionReplacesTheGrounds) {
    Course course(60, {floor()},
                  {.brakingDecelerationWalking = 0, .useSeparateBrakingFriction = true, .brakingFriction = 3});
    EXPECT_NEAR(course.push(forward).run(1).push({}).tick().speed(), 600 * (1 - 3.0 * 2 / 60), 1e-9);
}

TEST(Velocity, SprintingRaisesTheLimit) {
    Course course(60, {floor()});
    EXPECT_NEAR(course.push(forward).give(Command::sprint).run(1).speed(), 900, 1e-9);
    EXPECT_NEAR(course.give(Command::stopSprinting).run(1).speed(), 500, 1e-9);
}

TEST(Velocity, TheBodyTurnsTowardTheInputAtItsRate) {
    Course course(60, {floor()});
    EXPECT_NEAR(course.push({0, -1, 0}).run(0.1).state.facing, -50, 1e-9);
    EXPECT_NEAR(course.run(1).state.facing, -90, 1e-9);
}

TEST(Falling, AJumpLeavesAtOnceAndItsHeightDoesNotDependOnTheRate) {
    for (const int rate : {30, 60, 240}) {
        for (const auto& [speed, height] : {std::pair(420.0, 90.0), std::pair(700.0, 250.0)}) {
            Course course(rate, {floor()}, {.jumpZVelocity = speed});
            EXPECT_FALSE(course.give(Command::jump).tick().isWalking());
            double highest = 0;
            course.run(2, [&](const Vec3&) { highest = std::max(highest, course.feet().z); });
            EXPECT_NEAR(highest - standingHeight, height, 980.0 / 8 / rate / rate) << "the apex falls between ticks";
            EXPECT_THAT(course.feet(), isNear(0, 0, standingHeight, 1e-6));
        }
    }
}

TEST(Falling, AirControlIsDoubledWhileSlow) {
    Course course(60, {floor()});
    EXPECT_NEAR(course.place({0, 0, 5000}).push(forward).tick().tick().speed(), 2 * 2048 * 0.7 / 60, 1e-9);
    EXPECT_NEAR(course.tick().speed(), 2048 * (2 * 0.7 + 0.35) / 60, 1e-9);
}

TEST(Falling, StopsGainingAtTerminalVelocity) {
    Course course(60, {});
    EXPECT_EQ(course.run(6).state.velocity.z, -4000);
}

} // namespace
} // namespace stirrup::test
