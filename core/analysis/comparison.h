#pragma once

#include "core/replay/playback.h"

namespace stirrup {

/// One way to play a take.
struct Variant {
    const Project& project;
    std::shared_ptr<const Take> take;
    std::optional<int> tickRate;
};

/// The first field in which two traces differ.
struct Difference {
    long long tick = 0; ///< Of the second.
    double time = 0;
    std::string path;
    Json first;
    Json second;
    bool isAxis = false; ///< The path ends in the X, Y or Z of a vector.
};

/// A player's way through a take.
struct Path {
    struct Point {
        double time; ///< Since the take began, pauses included.
        Vec3 feet;
        double facing;
        bool isCrouched;
    };
    std::vector<Point> points; ///< At the start, and after each tick.

    Point at(double time) const;
};

struct Comparison {
    int player = 0; ///< The one who gets furthest from themselves. The paths and the gaps are theirs.
    Path first;
    Path second;
    std::optional<Difference> difference;
    double widestGap = 0; ///< Between the two paths, at one time.
    double finalGap = 0;
    long long ticks = 0;         ///< Of the second.
    bool leavesEditsOut = false; ///< The take has edits, and this is how it goes without them.
    bool isOfPositionsOnly = false;
};

/// A take's edits can hide a difference, or be what brings it out, so it is tried both ways.
enum class TryFirst { asPlayed, withoutEdits };

/// The values that a take was recorded with would hide the very edits that are to be compared.
std::shared_ptr<const Take> withoutEdits(const std::shared_ptr<const Take>& take);

/// At one tick rate any field of the trace counts or, failing that, of the state that its hash covers. A renamed asset
/// is the same asset. At two, the players' positions are compared, from a centimetre apart, and then all at the first.
Comparison compare(const Variant& first, const Variant& second, TryFirst order = TryFirst::asPlayed,
                   const std::atomic<bool>* stop = nullptr);

/// Such as "/players/0/velocity/2 is 420 in the one and 500 in the other", with those two names.
std::string describe(const Difference& difference, std::string_view firstName, std::string_view secondName);

} // namespace stirrup
