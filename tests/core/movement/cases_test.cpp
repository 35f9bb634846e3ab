#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

// Faults that users have reported against other engines' controllers. All use the Third Person template.
class Cases : public testing::TestWithParam<int> {
protected:
    static Course with(std::vector<LevelObject> objects) { return {GetParam(), std::move(objects)}; }

    static void expectSamePath(Course& a, Course& b, const Vec3& input, double seconds) {
        b.push(input);
        a.push(input).run(seconds, [&](const Vec3&) { ASSERT_LT(distance(a.feet(), b.tick().feet()), 1e-4); });
    }

    /// Two walls that meet at (300, 0) and open toward the origin.
    static Course corner(double angle, double thickness = 50) {
        const Vec3 tip{300, 0, 0};
        return with(
            {floor(), wall(tip, 180 - angle / 2, false, thickness), wall(tip, 180 + angle / 2, true, thickness)});
    }
};
INSTANTIATE_TEST_SUITE_P(At, Cases, testing::Values(30, 60, 240), testing::PrintToStringParamName());

TEST_P(Cases, FlushTilesGiveThePathOfOneBoxAndNoDrift) {
    std::vector<LevelObject> tiles;
    for (double x : {-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
        for (double y : {-2, -1, 0, 1, 2, 3, 4, 5})
            tiles.emplace_back(block({x * 100, y * 100, -50}, {x * 100 + 100, y * 100 + 100, 0}));
    Course tiled = with(tiles);
    Course plain = with({floor()});
    expectSamePath(tiled, plain, forward, 1);
    expectSamePath(tiled, plain, {1, 1, 0}, 1);
    const Vec3 rest = tiled.push({}).run(1).feet();
    EXPECT_EQ(tiled.run(2).feet(), rest);
}

TEST_P(Cases, AWallOfFlushBoxesGivesThePathOfOneBox) {
    for (const double yaw : {0, 27}) {
        const math::Yaw turn(yaw);
        const auto turned = [&](BoxObject box) {
            box.center = turn.turn(box.center);
            box.yaw = yaw;
            return box;
        };
        std::vector<LevelObject> bricks{floor()};
        for (int x = -2; x < 25; ++x)
            for (int z = 0; z < 8; ++z)
                bricks.emplace_back(turned(block({x * 100, 60, z * 30}, {x * 100 + 100, 160, z * 30 + 30})));
        Course bricked = with(bricks);
        Course plain = with({floor(), turned(block({-200, 60, 0}, {2500, 160, 240}))});
        expectSamePath(bricked, plain, turn.turn({1, 0.4, 0}), 4);
        EXPECT_GT(turn.turnBack(bricked.feet()).x, 1500);
    }
}

TEST_P(Cases, AWallApproachedAtAShallowAngleNeverStopsIt) {
    for (const double angle : {1, 5, 20}) {
        Course course = with({floor(), wall({-500, 45, 0}, 0, true)});
        course.push(math::viewDirection(angle, 0)).run(5, [&](const Vec3& before) {
            ASSERT_GT(course.feet().x, before.x);
            ASSERT_FALSE(course.isInsideGeometry());
        });
        EXPECT_NEAR(course.feet().y, 3, 0.05);
        EXPECT_GT(course.speed(), 450);
    }
}

TEST_P(Cases, InACornerItComesToRestAndCanBackOut) {
    for (const double angle : {30, 90, 120}) {
        for (const double aim : {0, 9}) {
            Course course = corner(angle);
            course.push(math::viewDirection(aim, 0)).run(4).run(1, [&](const Vec3& before) {
                ASSERT_LT(distance(course.feet(), before), 0.01);
            });
            EXPECT_NEAR(course.feet().x, 300 - 42 / math::sin(angle / 2), 0.2) << angle;
            EXPECT_LT(course.push(-forward).run(1).feet().x, -150);
        }
    }
}

TEST_P(Cases, TwoThinWallsHoldItThroughPushingAndJumping) {
    Course course = corner(60, 1);
    course.push({1, 0.1, 0}).run(10, [&](const Vec3&) {
        course.give(Command::jump);
        ASSERT_LT(course.feet().x, 300 - 84 + 0.01);
        ASSERT_FALSE(course.isInsideGeometry());
    });
}

TEST_P(Cases, ASteepSlopeIsNeverStoodOnOrClimbedByJumping) {
    Course course = with({floor(), ramp(100, 60, 2000)});
    int jumps = 0;
    course.push(forward).run(10, [&](const Vec3&) {
        jumps += course.give(Command::jump).events.jumped ? 1 : 0;
        ASSERT_TRUE(!course.isWalking() || course.feet().z <= 2.4);
        ASSERT_LE(course.feet().z, 250 + 2.4);
    });
    EXPECT_GT(jumps, 3) << "it slides back down";
}

TEST_P(Cases, ARampOf44IsClimbedAtFullSpeedAndOneOf46Blocks) {
    Course walkable = with({floor(), ramp(200, 44, 2000)});
    walkable.push(forward).run(0.3).run(3, [&](const Vec3& before) {
        ASSERT_NEAR((walkable.feet().x - before.x) * GetParam(), 500, 1e-6);
        ASSERT_TRUE(walkable.isWalking());
    });
    Course steep = with({floor(), ramp(200, 46, 2000)});
    EXPECT_NEAR(steep.push(forward).run(3).feet().z, standingHeight, 0.26);
    EXPECT_LT(steep.speed(), 1e-6);
}

TEST_P(Cases, OverACrestItWalksOnEveryTickBothWays) {
    for (const double angle : {15, 30, 44}) {
        RampObject down = ramp(900, angle);
        down.yaw = 180;
        Course course = with({floor(), ramp(100, angle), down});
        for (const double way : {1, -1}) {
            course.push({}).run(0.5).give(Command::sprint).push(forward * way).run(2.5, [&](const Vec3&) {
                ASSERT_TRUE(course.isWalking()) << angle;
            });
            EXPECT_GT((course.feet().x - 500) * way, 400);
        }
    }
}

TEST_P(Cases, OffARampsTopItFallsWithNoUpwardSpeed) {
    Course course = with({floor(), ramp(100, 30)});
    for (course.push(forward); course.isWalking();)
        ASSERT_LT(course.tick().ticksDone, 1000);
    EXPECT_GT(course.feet().z, 150);
    course.run(0.3, [&](const Vec3& before) { ASSERT_LT(course.feet().z, before.z); });
}

TEST_P(Cases, IdleOnASlopeItDoesNotCreep) {
    Course course = with({floor(), ramp(100, 30)});
    const Vec3 rest = course.push(forward).run(0.7).push({}).run(0.5).feet();
    ASSERT_GT(rest.z, 50);
    // Commands keep it out of the early-out for a character at rest.
    EXPECT_EQ(course.run(5, [&](const Vec3&) { course.give(Command::stopSprinting); }).feet(), rest);
}

TEST_P(Cases, StairsAndA44StepAreClimbedAndA46BlocksAtAnySpeed) {
    for (const double push : {1.0, 0.04}) {
        const double time = push == 1 ? 2 : 25;
        Course stairs = with({floor(), StairsObject{.position = {60, 0, 0}}, block({360, -150, 0}, {3000, 150, 180})});
        stairs.push(forward * push).run(time, [&](const Vec3&) { ASSERT_TRUE(stairs.isWalking()); });
        EXPECT_NEAR(stairs.feet().z, 180 + standingHeight, 1e-6) << push;
        for (const double height : {44, 46})
            EXPECT_NEAR(
                with({floor(), block({60, -500, 0}, {3000, 500, height})}).push(forward * push).run(time).feet().z,
                (height == 44 ? 44 : 0) + standingHeight, 1e-6)
                << push;
    }
}

TEST_P(Cases, AtTerminalVelocityItLandsOnAThinSlab) {
    Course course = with({block({-100, -100, -1}, {100, 100, 0})});
    EXPECT_EQ(course.place({0, 0, 12345}).run(4.5).state.velocity.z, -4000);
    EXPECT_NEAR(course.run(2).feet().z, standingHeight, 1e-6);
}

TEST_P(Cases, OnALiftItStaysGrounded) {
    for (const Vec3& offset : {Vec3(0, 0, 300), Vec3(0, 0, -300), Vec3(200, 100, 200)}) {
        BoxObject lift = block({-100, -100, -20}, {100, 100, 0});
        lift.path = {offset, 200};
        Course course = with({lift});
        course.run(7, [&](const Vec3&) {
            ASSERT_TRUE(course.isWalking());
            const Vec3 shift = course.stage.scene.bodies()[0].shiftAt(course.surroundings().time);
            ASSERT_THAT(course.feet() - shift, isNear(0, 0, standingHeight, 1e-5));
        });
    }
}

TEST_P(Cases, OnLevelGroundItNeverExceedsTheLimit) {
    Course course = corner(90);
    course.run(20, [&](const Vec3& before) {
        course.push(math::viewDirection(std::floor(course.surroundings().time * 1.7) * 137, 0) * 3.0);
        ASSERT_LE(course.speed(), 500 + 1e-9);
        ASSERT_LE(distance(course.feet(), before) * GetParam(), 500 + 1e-6);
    });
}

// More of the same kind.

TEST_P(Cases, OnARampsEdgeAgainstASteepSlopeItStaysOnTheGround) {
    Course course = with({floor(), RampObject{{.yaw = 53.66}, {105.08, -122.81, 0}, 428.66, 711.43, 43.34},
                          RampObject{{.yaw = 14.84}, {279.19, 108.57, 0}, 383.38, 447.24, 56.12}});
    ASSERT_GT(course.place({-300, 0, 0}).push(forward).run(10).feet().z, 300);
    course.run(3, [&](const Vec3& before) {
        ASSERT_TRUE(course.isWalking());
        ASSERT_LT(distance(course.feet(), before), 0.01);
    });
}

TEST_P(Cases, AStepAtTheTopOfARampIsMeasuredFromItsFoot) {
    for (const double angle : {5, 20, 40})
        for (const double height : {44, 46}) {
            const double top = 400 * math::tan(angle) + height;
            Course course = with({floor(), ramp(100, angle), block({500, -500, 0}, {3000, 500, top})});
            EXPECT_EQ(course.push(forward).run(3).feet().x > 600, height == 44) << angle << ' ' << height;
        }
}

TEST_P(Cases, SteppingUpNeverExceedsTheLimit) {
    Course course = with({floor(), StairsObject{.position = {60, 0, 0}, .steps = 40}, wall({-100, 60, 0}, 0, true)});
    course.push({1, 0.02, 0}).run(2, [&](const Vec3& before) {
        ASSERT_LE(length(horizontal(course.feet() - before)) * GetParam(), 500 + 1e-6);
    });
    EXPECT_GT(course.feet().z, 400);
}

TEST_P(Cases, TheDefaultCapsuleAndAWideOneKeepToTheStepHeight) {
    for (const double radius : {34, 80})
        for (const double push : {1.0, 0.03})
            for (const double height : {44, 46}) {
                Course course(GetParam(), {floor(), block({90, -500, 0}, {20000, 500, height})},
                              {.capsuleRadius = radius});
                EXPECT_NEAR(course.push(forward * push).run(12).feet().z, (height == 44 ? 44 : 0) + standingHeight,
                            1e-6)
                    << radius << ' ' << push;
            }
}

TEST_P(Cases, StairsAreClimbedWhileRubbingAlongAWall) {
    Course course = with({floor(), StairsObject{.position = {60, 0, 0}}, block({360, -150, 0}, {3000, 150, 180}),
                          wall({-100, 60, 0}, 0, true)});
    EXPECT_NEAR(course.push({1, 0.7, 0}).run(3).feet().z, 180 + standingHeight, 1e-6);
}

TEST_P(Cases, ASteepSlopeIsFollowedAlongItsFoot) {
    Course course = with({floor(), ramp(60, 60)});
    course.push({1, 1, 0}).run(2, [&](const Vec3&) { ASSERT_TRUE(course.isWalking()); });
    EXPECT_GT(course.feet().y, 500);
}

TEST_P(Cases, ALowCeilingStopsItOnARamp) {
    Course course = with({floor(), ramp(0, 20, 2000), block({-500, -1000, 300}, {3000, 1000, 400})});
    course.push(forward).run(3).run(1, [&](const Vec3& before) { ASSERT_LT(distance(course.feet(), before), 0.01); });
    EXPECT_TRUE(course.isWalking());
    EXPECT_FALSE(course.isInsideGeometry());
}

TEST_P(Cases, WedgedBetweenSteepSlopesItCanJumpOut) {
    RampObject other = ramp(0, 60);
    other.yaw = 180;
    Course course = with({ramp(0, 60), other});
    const double bottom = course.place({30, 0, 300}).run(3).feet().z;
    EXPECT_GT(course.give(Command::jump).run(0.5).feet().z, bottom + 200);
}

} // namespace
} // namespace stirrup::test
