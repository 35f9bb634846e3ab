#pragma once

#include "core/exchange/imported_input.h"

namespace stirrup {

/// The action and axis mappings of a DefaultInput.ini, as actions and one context, and its settings for Enhanced Input.
/// They are added to `input`, which may hold the game's packages. `file` names it in the report.
ImportedInput importLegacyInput(std::string_view bytes, const std::string& file, ImportedInput input = {});

} // namespace stirrup
