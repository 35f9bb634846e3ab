#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// A bundle for libstirrup, with its header of ids and the schemas.
extern const Format runtimeFormat;
extern const Format schemasFormat;

} // namespace stirrup
