#pragma once

#include "core/project/project.h"

namespace stirrup {

/// A name in an asset whose field says what it `names`: a text, an item of a list, or a key of a dictionary.
struct NameUse {
    std::string pointer;
    std::string name;
    Json value; ///< Of a key.
};

/// All of those that name one kind of thing, such as "attribute".
std::vector<NameUse> namesUsedIn(const Asset& asset, std::string_view what);

} // namespace stirrup
