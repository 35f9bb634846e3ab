#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// The running state behind a mapping or an action in an editor, for the first player. Valid until the next tick.
struct LiveStack {
    const InputInstance* input;
    const StackSlot* slot;
    const ActionState* action;
    const MappingState* mapping; ///< Null for an action's own stacks.
    ValueType valueType;
    bool isContextActive;
};

/// `pointer` lies within a mapping, or anywhere in an action. Gives nothing while the asset has an error: what is
/// running is then its last good version, whose stacks need not match the ones shown.
std::optional<LiveStack> findLiveStack(const FormContext& context, const std::string& pointer);

} // namespace stirrup
