// Plays something tick by tick, and films the view. A slow machine takes longer, and gives the same video.
#pragma once

#include "app/studio/live_simulation.h"

namespace stirrup {

class Viewport;

struct Footage {
    long long ticks;
    int tickRate;
    /// Has the simulation show one, counted from 0. They are asked for in order.
    std::function<void(long long tick)> show;
};

/// Of a take that has just been started, and has not yet ticked.
Footage footageOfTake(LiveSimulation& simulation);
Footage footageOfSpan(LiveSimulation& simulation, long long first, long long last);
/// One round of the comparison that is on, with its ghosts.
Footage footageOfLoop(LiveSimulation& simulation);

/// `goOn` is told the share that is done. Returns false if that ended it, and then writes nothing. Throws FileError.
bool recordVideo(const Footage& footage, LiveSimulation& simulation, Viewport& viewport, const QString& file,
                 const std::function<bool(double share)>& goOn);

} // namespace stirrup
