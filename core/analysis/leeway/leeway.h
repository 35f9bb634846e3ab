// How forgiving a take is: how far off each press may be, and how often a player who is never exact gets through.
#pragma once

#include "core/analysis/leeway/retrials.h"
#include "core/analysis/long_work.h"

namespace stirrup {

struct Leeway {
    Press press;
    // The first and last ticks of the unbroken span that passes.
    int earliest = 0;
    int latest = 0;
    // Whether the search ended there, and not the span.
    bool mayBeEarlier = false;
    bool mayBeLater = false;
};

/// Why a take has no leeway: it has an error, has no expectations, already fails, or is too long. Empty if it has.
Diagnostics checkHasLeeway(const Project& project, const Asset& take, const std::atomic<bool>* stop = nullptr);

/// Moves each press by itself, with its release, a tick at a time until the take fails or the press leaves it. It goes
/// no further than `reach` ticks, nor so far that a long take would take minutes. The take must have leeway.
std::vector<Leeway> findLeeway(const Project& project, const std::shared_ptr<const Take>& take, Progress& progress,
                               int reach = mostTicksInTake);

/// In seconds.
struct Sloppiness {
    double spread = 0.04; ///< The standard deviation of each press's time.
    double lag = 0.05;    ///< How much later each press comes in the tries with lag.
};

struct SuccessShare {
    int tickRate = 60;
    double lag = 0;
    double share = 0;
    bool passesUnchanged = true; ///< At this rate, with exact timing and no lag.
};

inline constexpr int usualTries = 200;

/// At 30, 60 and 120 Hz, without the lag and with it. All of a try's presses are off at once, each by its own amount.
/// Those at tick 0 are how the take begins, and stay. The take must have leeway.
std::vector<SuccessShare> findSuccessShares(const Project& project, const std::shared_ptr<const Take>& take,
                                            const Sloppiness& sloppiness, Progress& progress, int tries = usualTries);

} // namespace stirrup
