#pragma once

#include "editors/forms/card_list.h"

namespace stirrup {

/// Adds a bar to a context's list, which filters its mappings and groups them by action or by device.
void addMappingFilter(CardList& list, const FieldRef& mappings);

} // namespace stirrup
