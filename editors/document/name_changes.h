#pragma once

#include "editors/document/document.h"

namespace stirrup {

/// Adds to an edit of one value whatever else must follow it: the rows of a table whose input, output or value was
/// renamed or removed, and all that names a renamed section or attribute.
void followNameChange(Edit& edit, const Asset& asset, const std::string& pointer);

} // namespace stirrup
