#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// The button that offers the recipes for a mapping context.
QWidget* makeRecipeButton(const FieldRef& context);

} // namespace stirrup
