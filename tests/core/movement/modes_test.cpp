#include "tests/support/course.h"
#include "tests/support/matchers.h"
#include "tests/support/template_character.h"

#include <map>

namespace stirrup::test {
namespace {

class Modes : public testing::TestWithParam<int> {
protected:
    static Course with(std::vector<LevelObject> objects, const Character& character = {}) {
        return {GetParam(), std::move(objects), character};
    }

    static double peakOver(Course& course, double seconds) {
        double highest = course.feet().z;
        course.run(seconds, [&](const Vec3&) { highest = std::max(highest, course.feet().z); });
        return highest - standingHeight;
    }

    static WaterObject pool() { return {{.center = {0, 0, 200}, .size = {2000, 2000, 400}}}; }
};
INSTANTIATE_TEST_SUITE_P(At, Modes, testing::Values(30, 60, 240), testing::PrintToStringParamName());

TEST_P(Modes, AHeldJumpRenewsItsSpeedOnEachTickAgainstGravity) {
    Course course = with({floor()}, {.jumpMaxHoldTime = 0.3});
    const std::map<int, double> heights{{30, 197.6}, {60, 206.7}, {240, 213.6}};
    EXPECT_NEAR(peakOver(course.give(Command::jump), 2), heights.at(GetParam()), 0.2);
}

TEST_P(Modes, CrouchedItStopsAtALedgeAndSlidesAlongIt) {
    for (const LandMode mode : {LandMode::walking, LandMode::navWalking}) {
        Course course = with({block({-500, -5000, -500}, {200, 5000, 0})}, {.defaultLandMovementMode = mode});
        course.give(Command::crouch).push(forward).run(2);
        EXPECT_NEAR(course.feet().x, 202, 13);
        EXPECT_EQ(course.speed(), 0);
        if (mode == LandMode::walking) {
            Course walled = with({floor(), block({200, -5000, 0}, {300, 5000, 500})});
            walled.give(Command::crouch).push(forward).run(2).push({1, 1, 0}).run(1);
            EXPECT_NEAR(course.push({1, 1, 0}).run(1).feet().y, walled.feet().y, 10);
        }
        EXPECT_TRUE(isOnGround(course.state.mode));
        EXPECT_LT(course.give(Command::uncrouch).push(forward).run(1).feet().z, -100);
    }
    Course bold = with({block({-500, -500, -500}, {200, 500, 0})}, {.canWalkOffLedgesWhenCrouching = true});
    EXPECT_LT(bold.give(Command::crouch).push(forward).run(2).feet().z, -100);
}

TEST_P(Modes, CrouchedItStillTakesRampsStepsAndCracks) {
    for (const double direction : {1, -1}) {
        Course course = with({floor(), ramp(100, 40, 200), block({300, -500, 0}, {400, 500, 167.8}),
                              block({415, -500, 0}, {500, 500, 167.8}), block({500, -500, 0}, {600, 500, 126}),
                              block({600, -500, 0}, {700, 500, 84}), block({700, -500, 0}, {800, 500, 42})});
        course.place({direction > 0 ? 0 : 900, 0, 0}).give(Command::crouch).push(forward * direction).run(4);
        EXPECT_NEAR(course.feet().x, direction > 0 ? 1180 : -280, 40);
    }
}

TEST_P(Modes, WithoutGravityAHeldJumpRisesAtFullSpeedForItsHoldTime) {
    Course course = with({floor()}, {.jumpMaxHoldTime = 0.25, .applyGravityWhileJumping = false});
    EXPECT_NEAR(peakOver(course.give(Command::jump), 2), 90 + 420 * 0.25, 0.15);
    EXPECT_NEAR(peakOver(course.give(Command::jump).run(0.1).give(Command::stopJumping), 2), 90 + 42, 0.15);
}

TEST_P(Modes, ExtraJumpsAreCounted) {
    Course course = with({floor()}, {.jumpMaxCount = 2});
    EXPECT_TRUE(course.give(Command::jump).run(0.3).give(Command::jump).tick().events.jumped);
    EXPECT_FALSE(course.run(0.3).give(Command::jump).tick().events.jumped);
    EXPECT_TRUE(course.run(2).give(Command::jump).tick().events.jumped);
}

TEST_P(Modes, CoyoteTimeAllowsALateJump) {
    const auto jumpsAfter = [](double wait, const Character& character) {
        Course course = with({block({-100, -100, -900}, {100, 100, 0})}, character);
        for (course.push(forward); course.isWalking();)
            course.tick();
        return course.run(wait).give(Command::jump).tick().events.jumped;
    };
    EXPECT_FALSE(jumpsAfter(0, {}));
    EXPECT_TRUE(jumpsAfter(0.1, {.coyoteTime = 0.15}));
    EXPECT_FALSE(jumpsAfter(0.2, {.coyoteTime = 0.15}));
    EXPECT_TRUE(jumpsAfter(0.2, {.jumpMaxCount = 2}));
}

TEST_P(Modes, TheJumpBufferRemembersAnEarlyPress) {
    const auto jumpsAgain = [](double pressAt) { // It lands at 0.86 s.
        Course course = with({floor()}, {.jumpBufferTime = 0.15});
        return course.give(Command::jump).run(pressAt).give(Command::jump).run(1.1 - pressAt).feet().z > 30;
    };
    EXPECT_TRUE(jumpsAgain(0.8));
    EXPECT_FALSE(jumpsAgain(0.6));
}

TEST_P(Modes, ACrouchKeepsTheFeetAndStandsOnlyWhereThereIsRoom) {
    Course course = with({floor(), block({100, -500, 100}, {400, 500, 120})});
    EXPECT_LT(course.push(forward).run(1).feet().x, 100);
    course.give(Command::crouch).run(0.7);
    EXPECT_THAT(course.state.velocity, isNear(300, 0, 0));
    EXPECT_NEAR(course.feet().z, standingHeight, 1e-6);
    EXPECT_TRUE(course.push({}).give(Command::uncrouch).run(1).state.isCrouched);
    EXPECT_FALSE(course.push(forward).run(2).state.isCrouched);
}

TEST(Crouch, IsNeverShorterThanTheCapsuleIsWide) {
    EXPECT_EQ(capsuleOf({.isCrouched = true}, templateCharacter()).center.z, 42);
}

TEST_P(Modes, ADodgeCoversItsDistanceAndThenCoolsDown) {
    Course course = with({floor()}, {.dodge = {.distance = 300, .time = 0.21, .cooldown = 1}});
    EXPECT_NEAR(course.give(Command::dodge).run(0.5).feet().x, -300, 1e-6);
    EXPECT_FALSE(course.give(Command::dodge).tick().events.dodged);
    EXPECT_GT(course.run(1).push({0, 1, 0}).give(Command::dodge).run(0.2).feet().y, 280);
}

TEST_P(Modes, AimingSlowsItAndTurnsItToTheView) {
    Course course = with({floor()});
    EXPECT_NEAR(course.give(Command::startAim).push({0, 1, 0}).run(1).speed(), 300, 1e-9);
    EXPECT_EQ(course.state.facing, 0);
}

TEST_P(Modes, AClimbTakesItsTimeAndEndsOnTheLedge) {
    Course course = with({floor(), block({60, -500, 0}, {500, 500, 200})});
    course.give(Command::climb).run(0.5, [&](const Vec3&) {
        ASSERT_EQ(course.state.mode, MovementMode::climbing);
        ASSERT_FALSE(course.isInsideGeometry());
    });
    EXPECT_TRUE(course.run(0.1).isWalking());
    EXPECT_NEAR(course.feet().z, 200 + standingHeight, 1e-6);
    EXPECT_GT(course.feet().x, 60);
}

TEST_P(Modes, AClimbNeedsALedgeInReachWithRoomOnIt) {
    const auto climbs = [](const std::vector<LevelObject>& objects) {
        return with(objects).give(Command::climb).tick().state.mode == MovementMode::climbing;
    };
    const BoxObject ledge = block({60, -500, 0}, {500, 500, 100});
    EXPECT_FALSE(climbs({floor()}));
    EXPECT_FALSE(climbs({floor(), block({60, -500, 0}, {500, 500, 201})}));
    EXPECT_FALSE(climbs({floor(), block({200, -500, 0}, {500, 500, 100})}));
    EXPECT_FALSE(climbs({floor(), ledge, block({60, -500, 250}, {500, 500, 900})}));
    EXPECT_TRUE(climbs({floor(), ledge, block({60, -500, 290}, {500, 500, 900})})) << "a window";
}

TEST_P(Modes, FlyingHasNoGravityAndSlidesAlongWhatItHits) {
    Course course = with({floor(), block({-9000, -500, 500}, {9000, 500, 600})});
    EXPECT_NEAR(length(course.give(Command::toggleFly).push({1, 0, 1}).run(0.5).state.velocity), 600, 1e-9);
    EXPECT_NEAR(course.run(2).feet().z, 500 - 176, 0.05);
    EXPECT_GT(course.feet().x, 900);
    EXPECT_NEAR(course.push({}).run(1).feet().z, 500 - 176, 0.05);
    EXPECT_TRUE(course.give(Command::toggleFly).run(2).isWalking());
}

TEST_P(Modes, ItSwimsWhileItsCentreIsInWaterAndWalksOutUpARamp) {
    Course course = with({floor(), pool(), ramp(100, 30, 2000)});
    EXPECT_EQ(course.state.mode, MovementMode::swimming);
    EXPECT_NEAR(length(course.push({0, 1, 0}).run(1).state.velocity), 300, 1e-9);
    EXPECT_TRUE(course.push(forward).run(4).isWalking());
    EXPECT_GT(course.feet().z, 400);
}

TEST_P(Modes, BuoyancyDecidesTheDepthAndSwimmingUpStaysInTheWater) {
    EXPECT_NEAR(with({floor(), pool()}, {.buoyancy = 0.5}).place({0, 0, 200}).run(5).feet().z, 0, 0.05);
    EXPECT_NEAR(with({floor(), pool()}, {.buoyancy = 1.25}).place({0, 0, 250}).run(60).feet().z, 400 - 176 * 0.8, 0.5);
    Course course = with({floor(), pool()});
    course.push(worldUp).run(5, [&](const Vec3&) { ASSERT_EQ(course.state.mode, MovementMode::swimming); });
    EXPECT_GT(course.feet().z, 260);
}

TEST_P(Modes, NavWalkingFollowsTheGroundThroughWalls) {
    Course course = with({floor(), ramp(100, 20, 2000), block({300, -500, 0}, {310, 500, 900})},
                         {.defaultLandMovementMode = LandMode::navWalking});
    course.push(forward).run(2);
    EXPECT_NEAR(course.feet().z, (course.feet().x - 100) * math::tan(20) + standingHeight, 1e-6);
    EXPECT_GT(course.feet().x, 1000);
    EXPECT_EQ(course.run(5).state.mode, MovementMode::navWalking);
    EXPECT_NEAR(course.feet().z, standingHeight, 1e-6);
}

TEST_P(Modes, APlaneConstraintHoldsAgainstInputAndSlantedWalls) {
    Course course = with({floor(), wall({400, -200, 0}, 60, true)}, {.planeConstraint = Vec3(0, 2, 0)});
    course.push({1, 1, 0}).run(4, [&](const Vec3&) { ASSERT_EQ(course.give(Command::jump).feet().y, 0); });
    EXPECT_GT(course.feet().x, 400);
    EXPECT_FALSE(course.isInsideGeometry());
}

TEST_P(Modes, AFloatingPawnCollidesAndASpectatorDoesNot) {
    const std::vector<LevelObject> level{floor(), block({200, -900, 0}, {300, 900, 900})};
    EXPECT_THAT(with(level, {.pawn = PawnKind::floating}).place({0, 0, 300}).push(forward).run(1).feet(),
                isNear(166, 0, 300, 0.05));
    Course spectator = with(level, {.pawn = PawnKind::spectator});
    EXPECT_NEAR(spectator.push(forward).run(1).speed(), 1200, 1e-9);
    EXPECT_EQ(spectator.push({}).run(0.2).speed(), 0);
}

TEST_P(Modes, NoneAndCustomAreLeftAlone) {
    Course course = with({floor()});
    for (const MovementMode mode : {MovementMode::none, MovementMode::custom}) {
        course.place({0, 0, 500}).state.mode = mode;
        EXPECT_THAT(course.push(forward).run(1).feet(), isNear(0, 0, 500));
    }
}

TEST_P(Modes, AnotherCharacterBlocksAndIsSlidAround) {
    Course course = with({floor()});
    course.others = {capsuleOf({.position = {200, 0, standingHeight}}, {})};
    EXPECT_NEAR(course.push(forward).run(2).feet().x, 200 - 68, 0.05);
    course.push({1, 0.2, 0}).run(3, [&](const Vec3&) { ASSERT_FALSE(course.isInsideGeometry()); });
    EXPECT_GT(course.feet().x, 300);
    EXPECT_FALSE(course.place({200, 0, 0}).isInsideGeometry());
}

TEST_P(Modes, AMovingBoxPushesAndAJumpKeepsTheFloorsSpeed) {
    BoxObject pusher = block({-300, -500, 0}, {-100, 500, 300});
    pusher.path = {{1000, 0, 0}, 200};
    Course course = with({floor(), pusher});
    EXPECT_NEAR(course.run(2).feet().x, 300 + 34, 0.05);
    EXPECT_NEAR(course.place({200, 0, 300}).give(Command::jump).tick().state.velocity.x, 200, 1e-6);
}

TEST_P(Modes, AFastThinBoxDoesNotPassThrough) {
    BoxObject sheet = block({-301, -500, 0}, {-300, 500, 300});
    sheet.path = {{5000, 0, 0}, 5000};
    EXPECT_NEAR(with({floor(), sheet}).run(0.5).feet().x, 2200 + 34, 0.05);
}

TEST_P(Modes, ACrushNeverSqueezesItThroughAWall) {
    BoxObject pusher = block({-300, -200, 0}, {-100, 200, 300});
    pusher.path = {{400, 0, 0}, 200};
    Course course =
        with({floor(), pusher, block({300, -201, 0}, {301, 201, 300}), block({-900, -201, 300}, {301, 201, 301}),
              block({-900, -201, 0}, {301, -200, 300}), block({-900, 200, 0}, {301, 201, 300})});
    course.run(4, [&](const Vec3&) {
        ASSERT_TRUE(course.feet().x < 300 && std::abs(course.feet().y) < 200 && course.feet().z < 300) << course.feet();
    });
    EXPECT_FALSE(course.isInsideGeometry());
}

TEST_P(Modes, AClimbAndALiveEditBothFollowAMovingBox) {
    BoxObject ferry = block({60, -500, 0}, {500, 500, 150});
    ferry.path = {{3000, 0, 0}, 100};
    Course course = with({floor(), ferry});
    const Vec3 aboard = course.give(Command::climb).run(1).feet();
    EXPECT_NEAR(aboard.z, 150 + standingHeight, 1e-6);
    course.run(1, [&](const Vec3&) { adopt(course.state, course.character, course.character); });
    EXPECT_THAT(course.feet() - aboard, isNear(100, 0, 0, 1e-6));
}

TEST_P(Modes, BrakingDoesNotHoldABuoyantSwimmerUnder) {
    EXPECT_NEAR(with({floor(), pool()}, {.buoyancy = 1.25, .brakingDecelerationSwimming = 80}).run(15).feet().z,
                400 - 176 * 0.8, 15);
}

TEST_P(Modes, CrouchingInShallowWaterKeepsWalking) {
    Course course = with({floor(), WaterObject{{.center = {0, 0, 35}, .size = {900, 900, 70}}}});
    course.give(Command::crouch).run(1, [&](const Vec3&) { ASSERT_TRUE(course.isWalking()); });
}

TEST_P(Modes, SwimmingUpThroughStackedWaterEndsStillAtTheSurface) {
    Course course = with({floor(), pool(), WaterObject{{.center = {0, 0, 600}}}});
    EXPECT_NEAR(course.push(worldUp).run(5).feet().z, 800 - 176 * 0.65, 1e-6);
    course.run(1, [&](const Vec3& before) { ASSERT_LT(distance(course.feet(), before), 1e-6); });
}

TEST_P(Modes, NavWalkingKeepsToTheSlopeLimit) {
    EXPECT_LE(
        with({floor(), ramp(100, 70)}, {.defaultLandMovementMode = LandMode::navWalking}).push(forward).run(2).feet().x,
        100);
}

TEST(Substeps, ALongTickIsSplit) {
    Course slow(10, {floor()});
    Course fast(20, {floor()});
    EXPECT_EQ(slow.push(forward).run(1).feet(), fast.push(forward).run(1).feet());
}

TEST(Placing, InsideAWallIsPushedOutTheShortWay) {
    Course course(60, {floor(), block({-100, -900, 0}, {300, 900, 900})});
    EXPECT_THAT(course.feet(), isNear(-142, 0, standingHeight, 0.1));
    EXPECT_THAT(course.place({320, 0, 0}).feet(), isNear(342, 0, standingHeight, 0.1));
    EXPECT_TRUE(course.isWalking());
}

} // namespace
} // namespace stirrup::test
