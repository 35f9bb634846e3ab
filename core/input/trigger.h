#pragma once

#include "core/input/triggers/chord_action.h"
#include "core/input/triggers/combo.h"
#include "core/input/triggers/down.h"
#include "core/input/triggers/hold.h"
#include "core/input/triggers/hold_and_release.h"
#include "core/input/triggers/pressed.h"
#include "core/input/triggers/pulse.h"
#include "core/input/triggers/released.h"
#include "core/input/triggers/repeated_tap.h"
#include "core/input/triggers/tap.h"
#include "core/input/triggers/toggle.h"

#include <optional>
#include <variant>

namespace stirrup {

struct UnknownTrigger : Down {
    static constexpr std::string_view help = "It is kept, and acts as \"down\"";
};

using Trigger = std::variant<UnknownTrigger, Down, Pressed, Released, Hold, HoldAndRelease, Tap, Pulse, RepeatedTap,
                             Combo, ChordAction, ToggleTrigger>;

/// Whether it has a state of its own to add to its stack's.
inline bool firesByItself(const Trigger& trigger) {
    return !std::holds_alternative<ChordAction>(trigger) && !std::holds_alternative<ToggleTrigger>(trigger);
}

/// Runs every trigger of a stack and gives the highest state, or nothing if there are none but chords and toggles.
/// `memory` has an entry for each trigger.
std::optional<TriggerState> runTriggers(std::span<const Trigger> stack, std::span<TriggerMemory> memory,
                                        const Vec3& value, double dt, std::span<const ActionState> actions);

/// Whether a trigger in the stack counts across presses, and so must run while its key is up.
bool runsWithoutKey(std::span<const Trigger> stack);

/// How near a timed or counting trigger is to its threshold.
std::optional<TriggerProgress> progressOf(const Trigger& trigger, const TriggerMemory& memory);

} // namespace stirrup
