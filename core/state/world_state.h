#pragma once

#include "core/assets/catalog.h"
#include "core/world/world.h"

namespace stirrup {

inline constexpr int stateVersion = 1;

/// All of a world between two ticks, by name, as a take stores it. `level` is the one that is played in place of the
/// project's, if any.
Json writeState(const World& world, const Definitions& definitions, const std::string& level = {});

/// Only what two plays can be compared by, even in levels whose objects are in another order.
Json writeComparableState(const World& world, const Definitions& definitions);

/// With the definitions that it was written under, the world goes on exactly as the original would. With others, what
/// still exists carries over. The result is safe to run, whatever the tree holds.
World readState(const Json& tree, const Definitions& definitions, const Catalog& catalog, Checker checker);

} // namespace stirrup
