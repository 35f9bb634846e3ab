#pragma once

#include "app/viewport/picture.h"

#include <chrono>

namespace stirrup {

/// On a display that is faster than the simulation, gives pictures between the last two ticks'.
class MotionSmoother {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// `frameLength` is the display's, in seconds.
    void add(const Picture& picture, Time now, double frameLength);
    /// Whether the latest has yet to be reached.
    bool isOnItsWay() const { return from_.has_value(); }
    Picture pictureAt(Time now);

private:
    std::optional<Picture> from_;
    std::optional<Picture> to_;
    Time arrival_;
};

} // namespace stirrup
