#include "core/input/modifier.h"

namespace stirrup {

Vec3 applyModifier(const Modifier& modifier, const ModifierInput& input) {
    const Vec3 output = std::visit(
        [&](const auto& one) {
            return one.skipsBoolean && input.valueType == ValueType::boolean ? input.value : one.apply(input);
        },
        modifier);
    // Bounded, so that no stack of valid modifiers can overflow to infinity and then to NaN.
    return glm::clamp(narrow(output, input.valueType), -largestNumber, largestNumber);
}

Vec3 runModifiers(std::span<const Modifier> stack, std::span<ModifierMemory> memory, Vec3 value, ValueType valueType,
                  const InputFrame& frame) {
    for (size_t i = 0; i < stack.size(); ++i) {
        const ModifierInput input{value, valueType, memory[i], frame};
        const auto remember = [&](const auto& one) {
            if constexpr (requires { one.remember(input); })
                return one.remember(input);
            else
                return Vec3{};
        };
        memory[i] = {value, applyModifier(stack[i], input), std::visit(remember, stack[i])};
        value = memory[i].output;
    }
    return value;
}

bool isStillSmoothing(std::span<const Modifier> stack, std::span<const ModifierMemory> memory, ValueType valueType) {
    for (size_t i = 0; i < stack.size() && valueType != ValueType::boolean; ++i) {
        const auto isUnfinished = [&](const auto& one) {
            if constexpr (requires { one.isUnfinished(memory[i]); })
                return one.isUnfinished(memory[i]);
            else
                return false;
        };
        if (std::visit(isUnfinished, stack[i]))
            return true;
    }
    return false;
}

} // namespace stirrup
