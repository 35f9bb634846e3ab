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
        memory[i] = {value, applyModifier(stack[i], {value, valueType, memory[i], frame})};
        value = memory[i].output;
    }
    return value;
}

bool isStillSmoothing(std::span<const Modifier> stack, std::span<const ModifierMemory> memory, ValueType valueType) {
    for (size_t i = 0; i < stack.size(); ++i)
        if (std::holds_alternative<Smooth>(stack[i]) && valueType != ValueType::boolean && isNonZero(memory[i].output))
            return true;
    return false;
}

} // namespace stirrup
