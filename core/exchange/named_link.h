// For engines whose actions have no place of their own, and are found again by name.
#pragma once

#include "core/exchange/engine_link.h"

namespace stirrup {

/// Of an action or a context: all but what is only Stirrup's.
Json sharedPartOfInput(const Asset& asset);
/// It keeps earlier names, waivers, and other tools' fields.
Json updatedInput(const Asset& existing, Json incoming);

EngineLink linkByName(std::string_view engine);

} // namespace stirrup
