#include "core/collision/nearby.h"
#include "tests/support/course.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

std::optional<Hit> sweepThrough(const Stage& stage, const Vec3& center, const Vec3& delta) {
    const Capsule capsule{center, 30, 50};
    return Nearby({stage.scene}, capsule.bounds().sweptBy(delta)).sweep(capsule, delta);
}

TEST(Sweep, MeetsAFaceAnEdgeAndACornerExactly) {
    const Stage stage = stageOf({block({0, 0, -100}, {100, 100, 0})});
    EXPECT_NEAR(sweepThrough(stage, {50, 40, 180}, {0, 0, -200})->time, 0.5, 1e-12);
    // 18 from the edge, the round end touches when its centre is 24 above it.
    const Hit edge = *sweepThrough(stage, {-18, 40, 174}, {0, 0, -200});
    EXPECT_NEAR(edge.time, 0.5, 1e-10);
    EXPECT_THAT(edge.normal, isNear(-0.6, 0, 0.8, 1e-7));
    EXPECT_THAT(edge.faceNormal, isNear(0, 0, 1));
    const Hit corner = *sweepThrough(stage, {-10, -20, 170}, {0, 0, -200});
    EXPECT_NEAR(corner.time, 0.5, 1e-10);
    EXPECT_THAT(corner.point, isNear(0, 0, 0));
}

TEST(Sweep, MeetsAThinEdgeWithTheSideOfTheCapsule) {
    const Stage stage = stageOf({block({100, -100, 10}, {200, 100, 11})});
    EXPECT_NEAR(sweepThrough(stage, {}, {140, 0, 0})->time, 0.5, 1e-10);
}

TEST(Sweep, FromATouchIsBlockedOnlyInward) {
    const Stage stage = stageOf({block({30, -500, -500}, {90, 0, 500}), block({30, 0, -500}, {90, 500, 500})});
    EXPECT_EQ(sweepThrough(stage, {0, -100, 0}, {1, 10, 0})->time, 0);
    EXPECT_FALSE(sweepThrough(stage, {0, -100, 0}, {-1, 0, 0}));
    EXPECT_FALSE(sweepThrough(stage, {0, -100, 0}, {0, 300, 0})) << "along the wall and past its seam";
}

TEST(Ray, DoesNotLeakThroughASeam) {
    const Stage stage = stageOf({block({-70, -70, -1}, {70, 70, 0})});
    for (int i = -69; i < 70; ++i)
        EXPECT_NEAR(stage.scene.castRay({i * 0.999 + 0.1, i * 0.999 - 0.3, 10}, {-0.2, 0.6, -20})->point.z, 0, 1e-9);
}

TEST(Scene, KnowsTheInsideOfASolid) {
    const Stage stage = stageOf({StairsObject{}, ramp(1000, 45)});
    EXPECT_TRUE(stage.scene.isInsideSolid({150, 0, 50}));
    EXPECT_FALSE(stage.scene.isInsideSolid({50, 0, 100}));
    EXPECT_TRUE(stage.scene.isInsideSolid({1300, 0, 250}));
    EXPECT_FALSE(stage.scene.isInsideSolid({1100, 0, 250}));
}

} // namespace
} // namespace stirrup::test
