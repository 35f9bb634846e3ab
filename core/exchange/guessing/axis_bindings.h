#pragma once

#include "core/assets/json.h"
#include "core/exchange/guessing/action_roles.h"
#include "core/input/input_instance.h"

namespace stirrup {

/// What every action gives while each usual key, the mouse or a stick is pushed, and the bindings that follow.
/// Many games turn, scale or flip those values in code, which a binding makes up for.
class AxisReadings {
public:
    /// `start` has the contexts that are active.
    AxisReadings(const InputDefinitions& input, const InputInstance& start);

    /// For an action whose name says nothing.
    ActionRole roleByKeys(int action) const;

    /// `role` is one with a value.
    Json bindingFor(int action, ActionRole role) const;

private:
    /// The first of these pushes that the action answers, as if it went right, forward or up. Else zero.
    Vec3 firstAnswer(int action, std::initializer_list<int> pushes) const;
    void fitMove(int action, ActionRole role, Json& binding) const;
    void fitLook(int action, ActionRole role, Json& binding) const;

    const InputDefinitions& input_;
    std::vector<std::vector<Vec3>> values_; ///< By push, and then by action.
};

} // namespace stirrup
