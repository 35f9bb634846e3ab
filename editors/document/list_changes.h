#pragma once

#include "core/assets/json.h"

namespace stirrup {

/// What became of a list. Its items have no names, so they are told by their content, and then by their places.
struct ListChanges {
    /// For each item that it had, that item as it is now, or null if it was removed or moved.
    std::vector<const Json*> kept;
    /// The new items before each of those, and after the last.
    std::vector<std::vector<const Json*>> added;
};

ListChanges changesOf(const Json::Array& before, const Json::Array& after);

} // namespace stirrup
