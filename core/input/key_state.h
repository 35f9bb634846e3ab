#pragma once

#include "core/input/keys.h"

#include <bitset>

namespace stirrup {

/// One player's keys: what their devices last said, and what that means for the current tick.
struct KeyState {
    using Keys = std::bitset<keyCount>;

    // What the devices said. A 2D key is stored in its X and Y keys; mouse axes are counts since the last tick.
    std::array<double, keyCount> given{};
    Keys pressedSinceTick;

    // The current tick, from `advance`.
    std::array<double, keyCount> values{};
    Keys isDown; ///< Non-zero.
    Keys wasDown;

    /// Gives a key a value, which it keeps until changed. Mouse axes add up instead, and last one tick.
    void set(Key key, const Vec3& value);

    /// Starts a tick.
    void advance();

    Vec3 valueOf(Key key) const;
};

} // namespace stirrup
