#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// An item for the list at `place`, with its required fields filled in, so that adding it is no error.
Json newItem(const Shape& shape, const FieldRef& place);

} // namespace stirrup
