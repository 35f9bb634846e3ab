#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class Walking : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(At, Walking, testing::Values(30, 60, 240), testing::PrintToStringParamName());

TEST_P(Walking, StopsAtAWallAndSlidesAlongIt) {
    Course course(GetParam(), {floor(), block({200, -5000, 0}, {300, 5000, 300})});
    EXPECT_THAT(course.push(forward).run(2).feet(), isNear(158, 0, standingHeight, 0.05));
    EXPECT_EQ(course.speed(), 0);
    EXPECT_GT(course.push({1, 1, 0}).run(2).feet().y, 400);
    EXPECT_FALSE(course.isInsideGeometry());
}

TEST_P(Walking, ClimbsAWalkableRampAndStairs) {
    Course course(GetParam(), {floor(), ramp(100, 30, 2000)});
    EXPECT_NEAR(course.push(forward).run(2).speed(), 500, 1e-9);
    EXPECT_GT(course.feet().z, 450);
    Course stairs(GetParam(),
                  {floor(), StairsObject{.position = {100, 0, 0}}, block({400, -150, 0}, {2000, 150, 180})});
    EXPECT_NEAR(stairs.push(forward).run(2).feet().z, 180 + standingHeight, 1e-6);
}

TEST_P(Walking, FallsOffALedgeAndLands) {
    Course course(GetParam(), {floor(), block({-100, -100, 0}, {100, 100, 300})});
    bool hasFallen = false;
    course.place({0, 0, 300}).push(forward).run(2, [&](const Vec3&) { hasFallen = hasFallen || !course.isWalking(); });
    EXPECT_TRUE(hasFallen);
    EXPECT_NEAR(course.feet().z, standingHeight, 1e-6);
}

TEST(Placing, WithinAStepOfAFloorStandsOnIt) {
    Course course(60, {floor(), ramp(100, 30)});
    for (const double z : {-40, 0, 45})
        EXPECT_THAT(course.place({-100, 0, z}).feet(), isNear(-100, 0, standingHeight, 1e-6));
    EXPECT_FALSE(course.place({-100, 0, 60}).isWalking());
    EXPECT_TRUE(course.place({300, 0, 200 * math::tan(30)}).isWalking());
    EXPECT_EQ(course.feet().x, 300);
}

} // namespace
} // namespace stirrup::test
