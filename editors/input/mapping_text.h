#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// Such as "Hold 0.3 s, Chord Action IA_Aim". `owner` is the tree of a mapping or an action.
QString describeTriggers(const Json& owner);

/// For a mapping: the triggers that its action has, which apply to it too. Otherwise empty.
QString describeActionTriggers(const FieldRef& item);

Key keyOfMapping(const Json& mapping);

} // namespace stirrup
