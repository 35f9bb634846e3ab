#pragma once

#include <fmt/format.h>

namespace stirrup::test {

/// Prints figures beside their targets, and remembers a miss.
class Targets {
public:
    void atMost(std::string_view what, double figure, double target) {
        report(what, figure, "at most", target, figure <= target);
    }
    void atLeast(std::string_view what, double figure, double target) {
        report(what, figure, "at least", target, figure >= target);
    }

    int exitStatus() const { return areAllMet_ ? 0 : 1; }

private:
    void report(std::string_view what, double figure, std::string_view bound, double target, bool isMet) {
        fmt::print("{:<7} {:<62} {:>7.3f}  ({} {})\n", isMet ? "met" : "MISSED", what, figure, bound, target);
        areAllMet_ = areAllMet_ && isMet;
    }

    bool areAllMet_ = true;
};

} // namespace stirrup::test
