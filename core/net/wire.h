#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <exception>
#include <span>
#include <string>

namespace stirrup::net {

/// A message is cut short, damaged or impossible. Whoever catches it drops the message, and counts it.
struct Malformed : std::exception {};

inline void require(bool holds) {
    if (!holds)
        throw Malformed();
}

/// Some state as whole numbers, which is sent as its difference from what the other side has.
template <size_t Size>
using Fields = std::array<std::int64_t, Size>;

class Writer {
public:
    /// Small numbers, of either sign, take one byte.
    void whole(std::int64_t value);
    void exact(double value);
    /// Those of up to 63 fields that differ.
    void changes(std::span<const std::int64_t> now, std::span<const std::int64_t> base);

    /// With its checksum.
    std::string finish();

private:
    std::string bytes_;
};

/// All of it throws Malformed.
class Reader {
public:
    explicit Reader(std::string_view packet);

    std::int64_t whole();
    std::int64_t whole(std::int64_t least, std::int64_t most);
    double exact();
    /// `fields` holds the base.
    void changes(std::span<std::int64_t> fields);
    bool isAtEnd() const { return rest_.empty(); }
    void finish() const { require(rest_.empty()); }

private:
    std::string_view rest_;
};

inline std::int64_t toSteps(double value, double stepsPerUnit) {
    return std::llround(value * stepsPerUnit);
}

} // namespace stirrup::net
