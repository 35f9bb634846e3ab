#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// A package for Unity, and the .inputactions of its Input System.
extern const Format unityFormat;

} // namespace stirrup
