#pragma once

#include "core/exchange/engine_link.h"
#include "core/exchange/format.h"

namespace stirrup {

/// It finds .uasset files anywhere but among build products, and a DefaultInput.ini.
extern const Format unrealFormat;

/// A place is a package's path, such as /Game/Input/IA_Jump.
extern const EngineLink unrealLink;

} // namespace stirrup
