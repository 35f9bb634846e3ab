#pragma once

#include "app/devices/key_queue.h"
#include "core/math/vec.h"

#include <map>

namespace stirrup {

/// Turns one pad's readings into rates of turning. A gyro at rest reads a little off zero, so whenever the pad has lain
/// still for a while, what it reads then is taken for zero.
class Gyro {
public:
    /// `reading` is SDL's: radians a second about the pad's right, up and toward the player. The result is in degrees a
    /// second: turning right, tilting down, and rolling to the right.
    Vec3 rateFrom(const Vec3& reading, double seconds);

private:
    void calibrate(const Vec3& rate, double seconds);

    Vec3 bias_{};
    // Since it was last moved.
    Vec3 sum_{};
    double count_ = 0;
    double stillSince_ = 0;
};

/// A gyro reads several times in a tick. Their mean is the tick's rate, so that no part of a turn is lost.
class GyroRates {
public:
    /// One tick's changes, with at most one for each of a pad's axes. With no new reading, the latest stands.
    std::vector<KeyChange> merge(std::vector<KeyChange> changes);

private:
    struct Axis {
        KeyChange latest;
        double given = 0;
        double sum = 0;
        int count = 0;
    };

    std::map<std::pair<int, Key>, Axis> axes_; ///< By pad.
};

} // namespace stirrup
