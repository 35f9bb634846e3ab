// Generous estimates of the memory that keeping something costs, in bytes.
#pragma once

#include "core/replay/moment.h"

namespace stirrup {

size_t bytesOf(const Moment& moment);
size_t bytesOf(const Json& tree);

/// What `old` keeps alive that `now` does not share.
size_t bytesOnlyIn(const Definitions& old, const Definitions& now);

} // namespace stirrup
