#pragma once

#include "core/assets/fields.h"
#include "core/math/vec.h"

#include <cstdint>

namespace stirrup {

enum class TriggerState : std::uint8_t { none, ongoing, triggered };

constexpr std::string_view nameOf(TriggerState state) {
    return state == TriggerState::triggered ? "triggered" : state == TriggerState::ongoing ? "ongoing" : "none";
}

enum class TriggerEvent : std::uint8_t { started, ongoing, triggered, completed, canceled };

constexpr auto choicesOf(TriggerEvent) {
    return std::to_array<Choice>({
        {"started", "Once, when the action leaves None: usually the press"},
        {"ongoing", "On every tick while a trigger is waiting, as during a hold"},
        {"triggered", "On every tick on which the triggers are met"},
        {"completed", "Once, when the action goes from Triggered back to None"},
        {"canceled", "Once, when the action goes from Ongoing back to None"},
    });
}

struct TriggerEvents {
    std::uint8_t bits = 0;

    bool has(TriggerEvent event) const { return (bits >> static_cast<int>(event) & 1) != 0; }
    void add(TriggerEvent event) { bits |= 1 << static_cast<int>(event); }
    void remove(TriggerEvent event) { bits &= ~(1 << static_cast<int>(event)); }
    bool any() const { return bits != 0; }
};

/// What a toggle remembers.
struct Latch {
    bool isOn = false;
    bool wasPressed = false;

    /// Returns the state that it leaves.
    TriggerState update(bool isPressed, bool mayFlip, bool isEnded) {
        const bool flips = isPressed && !wasPressed && mayFlip;
        isOn = flips ? !isOn : isOn && !isEnded;
        wasPressed = isPressed;
        return isOn ? TriggerState::triggered : TriggerState::none;
    }
};

/// One action of one player, after a tick.
struct ActionState {
    TriggerState state = TriggerState::none;
    TriggerEvents events;
    TriggerEvents lastEvents;
    TriggerEvents earlierEvents; ///< Of the tick before last.
    Vec3 value{};
    Vec3 merged{}; ///< The mappings' value, before the action's own modifiers.
    double elapsedTime = 0;
    double triggeredTime = 0;
    bool isLive = false;
    /// An edit changed its value type: it is None for one tick, which ends whatever it had started.
    bool isInterrupted = false;
    Latch latch;
};

} // namespace stirrup
