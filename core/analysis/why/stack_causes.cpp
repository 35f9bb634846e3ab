#include "core/analysis/why/stack_causes.h"

#include "core/assets/names.h"
#include "core/input/input_assets.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// Words for a trigger that is not Triggered. Its `asset` is unset, and its `pointer` is only the field's name.
struct TriggerWords {
    const TriggerMemory& memory;

    Cause operator()(const Hold& hold) const {
        if (memory.state == TriggerState::none)
            return {"one-shot", "its hold has fired already, and is a one-shot", {}, "isOneShot"};
        return {"holding",
                fmt::format("held {:.2f} s of {:.2f}", memory.held, hold.holdTimeThreshold),
                {},
                "holdTimeThreshold"};
    }
    Cause operator()(const HoldAndRelease& hold) const {
        return {"holding",
                fmt::format("held {:.2f} s. It fires on a release after {:.2f} s", memory.held, hold.holdTimeThreshold),
                {},
                "holdTimeThreshold"};
    }
    Cause operator()(const Tap& tap) const {
        return whileTapping(tap.tapReleaseTimeThreshold, "a tap fires when the key comes up");
    }
    Cause operator()(const RepeatedTap& tap) const {
        return whileTapping(tap.tapReleaseTimeThreshold,
                            fmt::format("{} of {} taps so far", memory.counted.count, tap.taps));
    }
    Cause operator()(const Pressed&) const {
        return {"already-pressed",
                fmt::format("Pressed fires only as the key goes down, which was {:.2f} s ago", memory.held)};
    }
    Cause operator()(const Released&) const { return {"awaiting-release", "Released fires when the key comes up"}; }
    Cause operator()(const Pulse& pulse) const {
        if (memory.state == TriggerState::none)
            return {"pulse-limit",
                    fmt::format("it has pulsed {} times, its limit", pulse.triggerLimit),
                    {},
                    "triggerLimit"};
        return {"between-pulses",
                fmt::format("the next pulse is in {:.2f} s", pulse.nextPulseTime(memory.counted) - memory.held),
                {},
                "interval"};
    }
    Cause operator()(const Combo& combo) const {
        if (memory.counted.count >= std::ssize(combo.steps))
            return {"combo-waiting", "its combo has no step to wait for", {}, "steps"};
        return {"combo-waiting",
                fmt::format("its combo waits for step {} of {}, {}", memory.counted.count + 1, combo.steps.size(),
                            combo.steps[memory.counted.count].action.name),
                {},
                fmt::format("steps/{}", memory.counted.count)};
    }
    Cause operator()(const auto&) const { return {"trigger-unmet", "its trigger is not met"}; }

    Cause whileTapping(double longest, std::string waiting) const {
        if (memory.state == TriggerState::ongoing || !memory.isActuated)
            return {"awaiting-release", std::move(waiting)};
        return {"too-long-for-a-tap",
                fmt::format("held {:.2f} s, and a tap must end within {:.2f}", memory.held, longest),
                {},
                "tapReleaseTimeThreshold"};
    }
};

/// For a trigger that measures a key, and does not count it as down.
std::optional<Cause> whileUp(const Trigger& trigger, const TriggerMemory& memory, const TriggerMemory& before,
                             const Vec3& value) {
    const bool wasLetGo = before.isActuated && !memory.isActuated;
    return std::visit(
        [&](const auto& one) -> std::optional<Cause> {
            if constexpr (requires { one.actuationThreshold; }) {
                if constexpr (requires { one.holdTimeThreshold; })
                    if (wasLetGo && before.held < one.holdTimeThreshold && before.state == TriggerState::ongoing)
                        return Cause{
                            "let-go-early",
                            fmt::format("it was let go, held {:.2f} s of {:.2f}", before.held, one.holdTimeThreshold),
                            {},
                            "holdTimeThreshold"};
                if constexpr (requires { one.tapReleaseTimeThreshold; })
                    if (wasLetGo && before.state == TriggerState::none)
                        return TriggerWords{before}.whileTapping(one.tapReleaseTimeThreshold, {});
                if (!memory.isActuated && isNonZero(value))
                    return Cause{"below-actuation",
                                 fmt::format("the value was {:.2f}, and counts as down from {:.2f}", length(value),
                                             one.actuationThreshold),
                                 {},
                                 "actuationThreshold"};
                if constexpr (requires { one.holdTimeThreshold; })
                    if (!memory.isActuated)
                        return Cause{"let-go",
                                     fmt::format("it is up. It must be held for {:.2f} s", one.holdTimeThreshold),
                                     {},
                                     "holdTimeThreshold"};
                if (!memory.isActuated && memory.state == TriggerState::none)
                    return Cause{"let-go", "it is up"};
            }
            return std::nullopt;
        },
        trigger);
}

} // namespace

std::optional<Cause> causeInModifiers(const StackView& stack) {
    const auto memory = modifierMemory(stack.input, stack.slot);
    // The last, since a later modifier can have brought a value back.
    for (auto index = static_cast<int>(memory.size()); index-- > 0 && !isNonZero(memory[index].output);) {
        if (!isNonZero(memory[index].input))
            continue;
        const Modifier& modifier = stack.slot.modifiers[index];
        const std::string place = fmt::format("{}/modifiers/{}", stack.pointer, index);
        const Vec3& value = memory[index].input;
        if (const auto* zone = std::get_if<DeadZone>(&modifier)) {
            const double size = zone->shape == DeadZoneShape::axial
                                    ? std::max({std::abs(value.x), std::abs(value.y), std::abs(value.z)})
                                    : length(value);
            return Cause{"dead-zone",
                         fmt::format("{} was at {:.2f}, inside the dead zone of {:.2f}", stack.subject, size,
                                     zone->lowerThreshold),
                         stack.asset, place + "/lowerThreshold"};
        }
        if (const auto* flick = std::get_if<FlickStick>(&modifier))
            return Cause{
                "flick-stick",
                fmt::format("{} was at {:.2f}. A flick stick turns the view only as it passes {:.2f}, or goes round",
                            stack.subject, length(value), flick->threshold),
                stack.asset, place + "/threshold"};
        return Cause{"zeroed",
                     fmt::format("{} gave {:.2f}, which {} turned into zero{}", stack.subject, length(value),
                                 displayName(typeNameOf(modifier)),
                                 std::holds_alternative<SwizzleAxis>(modifier)
                                     ? ": it moved the value to an axis that the action does not have"
                                     : ""),
                     stack.asset, place};
    }
    return std::nullopt;
}

std::vector<Cause> causesInTriggers(const StackView& stack, const Vec3& value) {
    std::vector<Cause> causes;
    const auto memory = triggerMemory(stack.input, stack.slot);
    for (size_t index = 0; index < memory.size(); ++index) {
        const Trigger& trigger = stack.slot.triggers[index];
        if (!firesByItself(trigger))
            continue;
        if (memory[index].state == TriggerState::triggered)
            return {};
        const auto up = whileUp(trigger, memory[index], triggerMemory(stack.before, stack.slot)[index], value);
        const Cause cause = up ? *up : std::visit(TriggerWords{memory[index]}, trigger);
        causes.push_back(
            {cause.code, fmt::format("{}: {}", stack.subject, cause.text), stack.asset,
             fmt::format("{}/triggers/{}{}{}", stack.pointer, index, cause.pointer.empty() ? "" : "/", cause.pointer)});
    }
    return causes;
}

} // namespace stirrup
