#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class Movers : public testing::TestWithParam<int> {
protected:
    static Course with(std::vector<LevelObject> objects, const Character& character = {}) {
        return {GetParam(), std::move(objects), character};
    }

    static BoxObject moving(BoxObject box, const Vec3& offset, double speed) {
        box.path = {offset, speed};
        return box;
    }

    /// Runs for a while, and gives the longest move of any tick as a speed.
    static double fastestOver(Course& course, double seconds) {
        double fastest = 0;
        course.run(seconds, [&](const Vec3& before) {
            fastest = std::max(fastest, distance(before, course.feet()) * GetParam());
        });
        return fastest;
    }
};
INSTANTIATE_TEST_SUITE_P(At, Movers, testing::Values(30, 60, 240), testing::PrintToStringParamName());

TEST_P(Movers, AJumpIsTheSameOverALiftOfAnySpeed) {
    for (const double holdTime : {0.0, 0.2}) {
        const auto jumpOn = [&](const Vec3& velocity) {
            Course course = with({moving(block({-200, -200, -20}, {200, 200, 0}), velocity * 10.0, length(velocity))},
                                 {.jumpMaxHoldTime = holdTime});
            std::vector<Vec3> way;
            for (course.run(0.5).give(Command::jump); !course.events.landed && way.size() < 1000;) {
                course.tick();
                way.push_back(course.feet() - velocity * course.surroundings().time);
            }
            return std::pair(way, course.events.landingSpeed);
        };
        const auto [still, stillLanding] = jumpOn({});
        for (const Vec3& velocity : {Vec3(0, 0, -1500), Vec3(0, 0, -600), Vec3(0, 0, -90), Vec3(0, 0, 200),
                                     Vec3(0, 0, 1500), Vec3(300, 0, 300)}) {
            const auto [way, landing] = jumpOn(velocity);
            ASSERT_EQ(way.size(), still.size()) << velocity;
            for (size_t tick = 0; tick + 1 < way.size(); ++tick)
                ASSERT_LT(distance(way[tick], still[tick]), 0.01) << velocity << " at " << tick;
            EXPECT_NEAR(landing, stillLanding, 980.0 / GetParam()) << velocity; // One tick's gravity.
        }
    }
}

TEST_P(Movers, UnderALiftItIsSqueezedOutTheNearestWayAtABoundedSpeed) {
    Course course = with({floor(), moving(block({-540, -900, 200}, {900, 900, 220}), {0, 0, -195}, 100)});
    EXPECT_LE(fastestOver(course, 1.9), 900 + 100);
    EXPECT_THAT(course.feet(), isNear(-540 - 34, 0, standingHeight, 8));
    EXPECT_FALSE(course.isInsideGeometry());
    EXPECT_TRUE(course.isWalking());
}

TEST_P(Movers, ItGoesTheLongWayOutWhereAWallClosesTheShortOne) {
    Course course = with({floor(), moving(block({-100, -900, 200}, {400, 900, 220}), {0, 0, -195}, 100),
                          block({-110, -1000, 0}, {-101, 1000, 400})});
    EXPECT_LE(fastestOver(course, 1.9), 900 + 100);
    EXPECT_THAT(course.feet(), isNear(400 + 34, 0, standingHeight, 8));
}

TEST_P(Movers, LiftedAgainstABeamItGetsOutFromUnderItAndRidesOn) {
    Course course = with(
        {moving(block({-600, -600, -20}, {600, 600, 0}), {0, 0, 1000}, 100), block({-50, -900, 250}, {150, 900, 280})});
    EXPECT_LE(fastestOver(course, 2), 900 + 100 + 1e-6);
    EXPECT_LT(course.feet().x, -50);
    EXPECT_NEAR(course.feet().z, 200 + standingHeight, 0.5);
}

TEST_P(Movers, PressedAgainstAWallItSlipsOutSideways) {
    Course course = with({floor(), moving(block({-900, -250, 0}, {-100, 600, 300}), {390, 0, 0}, 200),
                          block({300, -2000, 0}, {320, 2000, 300})});
    EXPECT_LE(fastestOver(course, 1.95), 900 + 200);
    EXPECT_LT(course.run(0.4).feet().y, -100);
    EXPECT_NEAR(course.feet().z, standingHeight, 0.5);
}

} // namespace
} // namespace stirrup::test
