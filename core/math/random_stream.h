#pragma once

#include <cstdint>
#include <string_view>

namespace stirrup {

/// SplitMix64: the same numbers on every platform. Each use has a stream of its own, so that none disturbs another.
class RandomStream {
public:
    /// `owner` tells objects apart, and `occasion` one object's shots or explosions.
    RandomStream(long long seed, std::string_view owner, long long occasion)
        : state_(static_cast<std::uint64_t>(seed)) {
        for (const unsigned char c : owner)
            state_ = next() ^ c;
        state_ = next() ^ static_cast<std::uint64_t>(occasion);
        state_ = next();
    }

    /// From `low` up to `high`.
    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

private:
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

} // namespace stirrup
