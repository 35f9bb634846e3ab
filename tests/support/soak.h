#pragma once

#include <string>

namespace stirrup::test {

struct SoakResult {
    /// The first tick that ended inside geometry, outside the room or with a NaN. Empty if there was none.
    std::string fault;
    double distance = 0;
    int ticksOnGround = 0;
};

/// A random character, at a random tick rate, on random input through a closed room full of random objects.
SoakResult soak(unsigned seed, int ticks);

} // namespace stirrup::test
