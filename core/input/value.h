#pragma once

#include "core/assets/fields.h"
#include "core/math/vec.h"

#include <cmath>

namespace stirrup {

enum class ValueType { boolean, axis1d, axis2d, axis3d };

constexpr auto choicesOf(ValueType) {
    return std::to_array<Choice>({
        {"boolean", "On or off, such as a jump"},
        {"axis1d", "One number, such as a throttle"},
        {"axis2d", "X and Y, such as moving or looking"},
        {"axis3d", "X, Y and Z, such as flying"},
    });
}

constexpr int axisCount(ValueType type) {
    return type == ValueType::boolean ? 1 : static_cast<int>(type);
}

/// Zeroes the components that the type lacks.
inline Vec3 narrow(const Vec3& value, ValueType type) {
    return {value.x, type >= ValueType::axis2d ? value.y : 0, type == ValueType::axis3d ? value.z : 0};
}

/// Values closer than this are equal, so that rounding never decides a threshold or a tie.
inline constexpr double valueTolerance = 1e-9;

inline bool reaches(double value, double threshold) {
    return value >= threshold - valueTolerance;
}
inline bool isNonZero(const Vec3& value) {
    return !isZero(value) && reaches(length(value), 1e-4);
}

inline bool differs(const Vec3& a, const Vec3& b) {
    const Vec3 gap = abs(a - b);
    return gap.x > valueTolerance || gap.y > valueTolerance || gap.z > valueTolerance;
}

/// What input needs to know about the tick, the player's camera and the project.
struct InputFrame {
    double dt = 1.0 / 60;
    bool isPaused = false;
    double cameraYaw = 0;
    double fieldOfView = 90;
    bool onlyTriggerLastActionInChord = true;
};

} // namespace stirrup
