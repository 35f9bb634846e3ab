#pragma once

#include "core/math/vec.h"

#include <random>

namespace stirrup::test {

/// The same numbers with any standard library, which its distributions do not give.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 0x1p32; }
    Vec3 between(const Vec3& low, const Vec3& high) {
        return {between(low.x, high.x), between(low.y, high.y), between(low.z, high.z)};
    }
    int below(int count) { return static_cast<int>(between(0, count)); }
    bool oneIn(int count) { return below(count) == 0; }

private:
    std::mt19937 engine_;
};

} // namespace stirrup::test
