#pragma once

#include "core/assets/shape.h"

namespace stirrup {

/// What a game gets of an asset's canonical tree: no notes, no bookkeeping, and nothing that the runtime cannot read.
Json shippedTree(const Json& canonical, const Shape& shape);

} // namespace stirrup
