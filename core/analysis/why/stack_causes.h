#pragma once

#include "core/analysis/why/cause.h"
#include "core/input/input_instance.h"

namespace stirrup {

/// One pair of stacks after a tick, and where it is written.
struct StackView {
    const InputInstance& input;
    const InputInstance& before;
    const StackSlot& slot;
    std::string asset;
    std::string pointer;
    std::string subject; ///< What it is fed by, such as "SpaceBar".
};

/// The modifier that turned a value into zero, if one did.
std::optional<Cause> causeInModifiers(const StackView& stack);

/// Why each trigger has not fired on `value`. Nothing if one has.
std::vector<Cause> causesInTriggers(const StackView& stack, const Vec3& value);

} // namespace stirrup
