// The commands that a recipe offers. One that is about an asset comes once for each, as in "Play Montage AM_Wave".
#pragma once

#include "editors/input/recipes.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

std::vector<PickItem> deedItems(const Project& project);

/// From an item's value, which may be empty. Its action has a name that suits it.
recipes::Deed deedOfItem(const std::string& value);

} // namespace stirrup
