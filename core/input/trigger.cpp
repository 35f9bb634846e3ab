#include "core/input/trigger.h"

#include "core/input/value.h"

namespace stirrup {

std::optional<TriggerState> runTriggers(std::span<const Trigger> stack, std::span<TriggerMemory> memory,
                                        const Vec3& value, double dt, std::span<const ActionState> actions) {
    std::optional<TriggerState> highest;
    for (size_t i = 0; i < stack.size(); ++i) {
        TriggerMemory& own = memory[i];
        std::visit(
            [&]<class Type>(const Type& trigger) {
                if constexpr (requires { &Type::update; }) {
                    TriggerInput input{
                        .wasActuated = own.isActuated, .lastHeld = own.held, .dt = dt, .actions = actions};
                    if constexpr (requires { trigger.actuationThreshold; })
                        input.isActuated = reaches(length(value), trigger.actuationThreshold);
                    input.held = input.isActuated ? own.held + dt : 0;
                    own.state = trigger.update(own.counted, input);
                    own.isActuated = input.isActuated;
                    own.held = input.held;
                    highest = std::max(highest.value_or(TriggerState::none), own.state);
                }
            },
            stack[i]);
    }
    return highest;
}

bool runsWithoutKey(std::span<const Trigger> stack) {
    return std::ranges::any_of(stack, [](const Trigger& trigger) {
        return std::holds_alternative<RepeatedTap>(trigger) || std::holds_alternative<Combo>(trigger);
    });
}

std::optional<TriggerProgress> progressOf(const Trigger& trigger, const TriggerMemory& memory) {
    return std::visit(
        [&](const auto& one) -> std::optional<TriggerProgress> {
            if constexpr (requires { one.progress(memory); })
                return one.progress(memory);
            else
                return std::nullopt;
        },
        trigger);
}

} // namespace stirrup
