#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// The odds of each kind of an air drop's boxes, with links that pin them. It hides while the drop has no loot.
QWidget* makeOddsTable(const FieldRef& drop);

} // namespace stirrup
