#include "core/analysis/feel.h"
#include "tests/support/course.h"
#include "tests/support/matchers.h"
#include "tests/support/template_character.h"

namespace stirrup::test {
namespace {

TEST(Feel, GivesTheFiguresOfTheSpeedTable) {
    const Feel feel = measureFeel({}, 60);
    EXPECT_NEAR(feel.toTopSpeed.value().time, 600.0 / 2048, 1e-6);
    EXPECT_NEAR(feel.toTopSpeed.value().distance, 97.04 - 600 * (18.0 / 60 - 600.0 / 2048), 0.005);
    EXPECT_NEAR(feel.toStop.value().time, 5.5 / 60, 0.5 / 60);
    EXPECT_NEAR(feel.toStop.value().distance, 15.62, 0.005);
}

TEST(Feel, AJumpIsExactAtAnyTickRate) {
    // It hovers over the floor, and falls that much further than it rose.
    const double airTime = 420.0 / 980 + std::sqrt(2 * (90 + standingHeight - 0.02) / 980);
    for (const int rate : {10, 30, 60, 144}) {
        const Feel feel = measureFeel({}, rate);
        EXPECT_NEAR(feel.jump.value().height, 90, 1e-6);
        EXPECT_NEAR(feel.jump.value().airTime, airTime, 1e-6);
        EXPECT_NEAR(feel.jump.value().length, 600 * airTime, 1e-3);
        EXPECT_NEAR(measureFeel({.jumpMaxCount = 3}, rate).jump.value().height, 270, 1e-6);
    }
}

TEST(Feel, FallGravityShortensOnlyTheWayDownAndReleaseGravityOnlyATap) {
    for (const int rate : {30, 60, 240}) {
        const Feel feel = measureFeel({.fallGravityMultiplier = 4, .releaseGravityMultiplier = 3}, rate);
        EXPECT_NEAR(feel.jump.value().height, 90, 0.2);
        EXPECT_NEAR(feel.jump.value().airTime, 1.5 * 420 / 980, 1.0 / rate);
        EXPECT_NEAR(feel.tappedJump.value().height, 30, 420.0 / rate);
    }
}

TEST(Feel, ASprintingJumpGoesFartherByItsSpeed) {
    const Feel feel = measureFeel({.maxSprintSpeed = 900}, 60);
    EXPECT_NEAR(feel.sprintingJump.value().length / feel.jump.value().length, 1.5, 1e-6);
    EXPECT_GT(feel.widestSprintingGap.value(), feel.widestGap.value() + 200);
}

/// Whether jumping on any one tick of a run ends on the far block.
bool canReach(const BoxObject& target) {
    for (int wait = 0; wait < 120; ++wait) {
        Course course(60, {block({-900, -100, -900}, {500, 100, 0}), target});
        course.push(forward).run(wait / 60.0).give(Command::jump).run(2);
        if (course.isWalking() && course.state.floor.body == 1)
            return true;
    }
    return false;
}

TEST(Feel, TheGapAndTheLedgeAreWhatAPlayerCanReach) {
    const Feel feel = measureFeel(templateCharacter(), 60);
    const auto across = [](double gap) { return block({500 + gap, -100, -900}, {5000, 100, 0}); };
    const auto onto = [](double height) { return block({500, -100, -900}, {5000, 100, height}); };
    const double tick = 500.0 / 60; // Where the ticks fall decides this much.
    EXPECT_TRUE(canReach(across(feel.widestGap.value() - tick)));
    EXPECT_FALSE(canReach(across(feel.widestGap.value() + tick)));
    EXPECT_TRUE(canReach(onto(feel.highestLedge.value() - 2)));
    EXPECT_FALSE(canReach(onto(feel.highestLedge.value() + 2)));
}

TEST(Feel, FollowsHoldTimeExtraJumpsAndCoyoteTime) {
    EXPECT_NEAR(measureFeel({.jumpMaxHoldTime = 0.5}, 60).jump.value().height, 289, 0.1);
    EXPECT_NEAR(measureFeel({.jumpMaxHoldTime = 0.5, .applyGravityWhileJumping = false}, 60).jump.value().height, 300,
                0.1);
    EXPECT_NEAR(measureFeel({.jumpMaxCount = 2}, 60).jump.value().height, 180, 0.5);
    EXPECT_GT(measureFeel({.coyoteTime = 0.1}, 60).widestGap.value(), measureFeel({}, 60).widestGap.value());
}

TEST(Feel, LeavesOutWhatNeverHappens) {
    const Feel feel = measureFeel({.groundFriction = 0, .brakingDecelerationWalking = 0, .gravityScale = 0}, 60);
    EXPECT_TRUE(feel.toTopSpeed);
    EXPECT_FALSE(feel.toStop);
    EXPECT_FALSE(feel.jump);
    EXPECT_FALSE(feel.widestGap);
}

TEST(Feel, APredictedJumpIsTheJumpThatFollows) {
    Course course(60, {floor(), block({700, -100, 0}, {1500, 100, 120})});
    course.push(forward).run(0.5);
    const auto path = predictJump(course.state, course.character, {.move = forward}, 1.0 / 60, course.surroundings());
    EXPECT_NEAR(path.back().z, 120 + standingHeight, 1e-6);
    EXPECT_EQ(course.give(Command::jump).run(static_cast<double>(path.size() - 1) / 60).feet(), path.back());
}

} // namespace
} // namespace stirrup::test
