#include "tests/support/soak.h"

#include <gtest/gtest.h>

namespace stirrup::test {
namespace {

TEST(RandomWalks, NeverEndATickInsideGeometryOutsideTheRoomOrWithANaN) {
    double distance = 0;
    int ticksOnGround = 0;
    for (unsigned seed = 1; seed <= 100; ++seed) {
        const SoakResult result = soak(seed, 2000);
        EXPECT_EQ(result.fault, "");
        distance += result.distance;
        ticksOnGround += result.ticksOnGround;
    }
    EXPECT_GT(distance, 500'000) << "standing still would pass too";
    EXPECT_GT(ticksOnGround, 50'000);
}

} // namespace
} // namespace stirrup::test
