#include "core/collision/nearby.h"
#include "tests/support/random.h"

#include <btBulletCollisionCommon.h>
#include <gtest/gtest.h>

namespace stirrup::test {
namespace {

btVector3 toBullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}
btTransform at(const Vec3& v) {
    return btTransform(btQuaternion::getIdentity(), toBullet(v));
}

std::optional<double> bulletSweep(const Capsule& capsule, const Vec3& delta, const std::vector<Corners>& corners) {
    btTriangleMesh triangles;
    for (const Corners& corner : corners)
        triangles.addTriangle(toBullet(corner[0]), toBullet(corner[1]), toBullet(corner[2]));
    btBvhTriangleMeshShape shape(&triangles, false);
    shape.setMargin(0);
    btCollisionObject object;
    object.setCollisionShape(&shape);
    const btCapsuleShapeZ cast(capsule.radius, 2 * capsule.halfAxis);
    btCollisionWorld::ClosestConvexResultCallback result(toBullet(capsule.center), toBullet(capsule.center + delta));
    btCollisionWorld::objectQuerySingle(&cast, at(capsule.center), at(capsule.center + delta), &object, &shape, at({}),
                                        result, 0);
    return result.hasHit() ? std::optional(result.m_closestHitFraction) : std::nullopt;
}

/// Bullet stops once it is within its own tolerance, so the two are compared by the gap that is left and not by time,
/// which that tolerance can change without limit on a grazing path.
TEST(Sweep, AgreesWithBulletOnRandomCases) {
    constexpr double bulletsError = 0.01;
    Random random(7);
    int hits = 0;
    int misses = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::vector<Corners> corners(3);
        for (Corners& triangle : corners)
            for (Vec3& corner : triangle)
                corner = random.between(Vec3(-150), Vec3(150));
        const Scene scene({{std::make_shared<Mesh>(makeMesh(corners))}});
        const Capsule capsule{random.between(Vec3(-400), Vec3(400)), random.between(5, 60),
                              random.oneIn(4) ? 0 : random.between(0, 80)};
        const Vec3 delta = random.between(Vec3(-250), Vec3(250)) - capsule.center;
        const Nearby nearby({scene}, capsule.bounds().sweptBy(delta));
        const auto padded = [&](double padding) {
            return Capsule{capsule.center, capsule.radius + padding, capsule.halfAxis};
        };
        if (nearby.deepestOverlap(padded(1)))
            continue;

        const auto timeOf = [](const std::optional<Hit>& hit) { return hit ? hit->time : 1; };
        const auto theirs = bulletSweep(capsule, delta, corners);
        ASSERT_LE(timeOf(nearby.sweep(padded(bulletsError), delta)), theirs.value_or(1)) << trial;
        ASSERT_GE(timeOf(nearby.sweep(padded(-bulletsError), delta)), theirs.value_or(1)) << trial;
        ++(theirs ? hits : misses);
    }
    EXPECT_GT(hits, 1000);
    EXPECT_GT(misses, 1000);
}

} // namespace
} // namespace stirrup::test
