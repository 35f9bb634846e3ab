#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// A profile's keys as a player's options screen has them: a row for each rebind name, with its keys for the keyboard
/// and for the pad, and a warning under any that now does two things.
QWidget* makeRebindRows(const FieldRef& profile);

} // namespace stirrup
