#pragma once

#include "core/exchange/imported_input.h"

namespace stirrup {

/// The action and axis mappings of a DefaultInput.ini, as actions and one context. `file` names it in the report.
ImportedInput importLegacyInput(std::string_view bytes, const std::string& file);

} // namespace stirrup
