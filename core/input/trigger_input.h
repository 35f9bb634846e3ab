#pragma once

#include "core/input/action_state.h"

#include <span>

namespace stirrup {

/// Times closer than this are equal, so that a 1 s hold at 60 Hz fires on its 60th tick.
inline constexpr double timeTolerance = 1e-6;

inline bool lasts(double time, double threshold) {
    return time >= threshold - timeTolerance;
}
inline bool exceeds(double time, double threshold) {
    return time > threshold + timeTolerance;
}

/// What a trigger counts: pulses, taps or steps.
struct TriggerCount {
    int count = 0;
    double sinceLast = 0;

    void advanceTime(double dt) { sinceLast += count > 0 ? dt : 0; }

    /// Triggered, and starts over, on reaching the goal; Ongoing on the way there.
    TriggerState finishAt(int goal) {
        if (count < goal)
            return count > 0 ? TriggerState::ongoing : TriggerState::none;
        *this = {};
        return TriggerState::triggered;
    }
};

/// A trigger after its latest tick. Zero while it is not live.
struct TriggerMemory {
    TriggerState state = TriggerState::none;
    bool isActuated = false;
    double held = 0;
    TriggerCount counted;
};

/// A trigger has `update(TriggerCount&, const TriggerInput&)`, and `progress` if it has a threshold to reach.
struct TriggerInput {
    bool isActuated = false;
    bool wasActuated = false;
    double held = 0; ///< Includes this tick.
    double lastHeld = 0;
    double dt = 0;
    std::span<const ActionState> actions;

    bool endsTap(double longest) const { return wasActuated && !isActuated && !lasts(lastHeld, longest); }
};

struct TriggerProgress {
    double done = 0;
    double needed = 0;
    std::string_view unit;
};

inline constexpr double defaultActuation = 0.5;

template <class Owner>
constexpr auto actuationField(double Owner::*member) {
    return field("actuationThreshold", member, "How far a stick or trigger must move to count as down")
        .atLeast(0)
        .step(0.005);
}

template <class Owner>
constexpr auto dilationField(bool Owner::*member) {
    return field("affectedByTimeDilation", member, "In Unreal, slow motion slows its clock too").seldomSet();
}

} // namespace stirrup
