#pragma once

#include "core/input/keys.h"

#include <chrono>
#include <mutex>
#include <vector>

namespace stirrup {

using Clock = std::chrono::steady_clock;

struct KeyChange {
    Clock::time_point time;
    Key key = Key::None;
    double value = 0;
    int pad = -1; ///< A pad keeps its number when it is unplugged and comes back.
    int player = 0;
};

/// What the devices have said, waiting for its tick. Drawing can hold the simulation up for several ticks, so each
/// change carries its time, and a tap keeps its true length. Any thread may push.
class KeyQueue {
public:
    void push(const KeyChange& change);

    /// Takes back a change that is still waiting, and says whether there was one.
    bool withdraw(const KeyChange& change);

    /// Removes and returns the changes made up to `time`, in the order pushed.
    std::vector<KeyChange> takeUntil(Clock::time_point time);

private:
    std::mutex mutex_;
    std::vector<KeyChange> changes_;
};

} // namespace stirrup
