#pragma once

#include "editors/forms/field_ref.h"
#include "editors/live/readout.h"

namespace stirrup {

/// Live values for mappings, modifiers and triggers, and pictures for dead zones and curves.
Decorations inputDecorations();

/// An action's state, value and time.
Reading readAction(const ActionState& action, ValueType valueType);

} // namespace stirrup
