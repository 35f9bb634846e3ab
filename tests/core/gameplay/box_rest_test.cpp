#include "core/analysis/scatter.h"
#include "tests/support/random.h"

#include <gmock/gmock.h>

namespace stirrup::test {
namespace {

Body rampBody(const Vec3& position, double angle, double yaw) {
    return {std::make_shared<Mesh>(makeRamp(300, 600, 300 * math::tan(angle))), position, math::Yaw(yaw)};
}

/// Steps a box until it rests or `longest` seconds are over, and returns the time that this took.
double timeToRest(SupplyBox& box, const AirDrop& drop, const Scene& scene, int tickRate, double longest) {
    double time = 0;
    for (int ticks = 1; box.phase == SupplyBox::Phase::flying && time < longest; ++ticks) {
        time = static_cast<double>(ticks) / tickRate;
        stepBox(box, drop, {scene, time}, -5000, 1.0 / tickRate);
    }
    return time;
}

TEST(BoxRest, OneThatIsCaughtInAFunnelRestsThereAtAnyGravityAndRate) {
    const Scene funnel({rampBody({}, 55, 0), rampBody({}, 62, 115), rampBody({}, 70, 250)});
    for (const int tickRate : {30, 60, 240, 1000}) {
        for (const double gravity : {0.05, 0.3, 1.0}) {
            SCOPED_TRACE(testing::Message() << tickRate << " Hz, gravity " << gravity);
            SupplyBox box{{10, 5, 120}};
            const double time = timeToRest(box, {.boxGravityScale = gravity}, funnel, tickRate, 20);
            ASSERT_EQ(box.phase, SupplyBox::Phase::resting);
            EXPECT_LT(time, 0.5 / gravity + 1.5 / std::sqrt(gravity));
            EXPECT_NEAR(box.flightTime, time, 1e-6);
            // At the bottom, where it touches all three slopes.
            const Nearby nearby({funnel}, Capsule{box.position, 50}.bounds());
            EXPECT_TRUE(nearby.fits({box.position, 24.99}));
            for (const Body& ramp : funnel.bodies()) {
                const Vec3 local = ramp.toLocal(box.position);
                const Vec3 slope = unit(ramp.mesh->bounds.max * Vec3(1, 0, 1));
                EXPECT_NEAR(local.z * slope.x - local.x * slope.z, 25, 0.5);
            }
        }
    }
}

TEST(BoxRest, OneOnASteepSlopeSlidesToItsFootAtAnyGravityAndRate) {
    const Scene hill({rampBody({}, 47, 0), {std::make_shared<Mesh>(makeBox({4000, 4000, 100})), {0, 0, -50}}});
    for (const int tickRate : {60, 1000}) {
        for (const double gravity : {0.05, 1.0}) {
            SupplyBox box{{250, 0, 306}};
            timeToRest(box, {.boxGravityScale = gravity}, hill, tickRate, 20);
            EXPECT_EQ(box.phase, SupplyBox::Phase::resting);
            EXPECT_NEAR(box.position.z, 25, 0.1) << tickRate << " Hz, gravity " << gravity;
        }
    }
}

TEST(BoxRest, FullyBouncingOnesInLowGravityRestAmongSteepRamps) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Random random(seed);
        std::vector<Body> bodies{{std::make_shared<Mesh>(makeBox({90'000, 90'000, 100})), {0, 0, -50}}};
        for (int ramp = 0; ramp < 14; ++ramp) {
            const Vec3 position = random.between({-500, -500, 0}, {500, 500, 0});
            const double angle = random.between(46, 70);
            bodies.push_back(rampBody(position, angle, random.between(0, 360)));
        }
        const Scene scene(std::move(bodies));
        for (int one = 0; one < 8; ++one) {
            SupplyBox box{random.between({-500, -500, 900}, {500, 500, 900})};
            timeToRest(box, {.boxGravityScale = 0.05, .bounciness = static_cast<double>(one % 2)}, scene, 60, 90);
            ASSERT_EQ(box.phase, SupplyBox::Phase::resting) << "seed " << seed << ", box " << one;
        }
    }
}

TEST(BoxRest, TheLongestLaunchStillLandsWhereBallisticsSays) {
    const double fastest = AirDrop::fastestLaunch;
    const AirDrop drop{.minUpwardStrength = fastest, .maxUpwardStrength = fastest, .boxGravityScale = 0.05};
    const ScatteredBox box = scatter(flatSite(drop), 0).at(0);
    EXPECT_NEAR(box.time, 2 * fastest / 49, 0.01);
    EXPECT_NEAR(box.rest.z, 25, 0.1);
}

TEST(BoxRest, NoFlightLastsOverAnHour) {
    const Scene nothing{std::vector<Body>()};
    SupplyBox box{.position = {0, 0, 1e6}, .flightTime = 3599};
    EXPECT_NEAR(timeToRest(box, {}, nothing, 60, 5), 1, 0.02);
    EXPECT_EQ(box.phase, SupplyBox::Phase::resting);
}

} // namespace
} // namespace stirrup::test
