#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// The picture of a dead zone or a curve, with the live input and output on it. Null for other list items.
QWidget* makeModifierPlot(const FieldRef& item);

} // namespace stirrup
