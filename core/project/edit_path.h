// The path of a take's edit is a JSON Pointer in which a list's item can go by what it holds, as in
// "/mappings/key=SpaceBar&action=IA_Jump/key". Such a selector finds the same item wherever it is moved.
#pragma once

#include "core/assets/catalog.h"
#include "core/assets/json.h"

namespace stirrup {

struct EditPlace {
    std::string pointer;
    std::string problem;      ///< Why the path leads nowhere, if it does not.
    bool countsItems = false; ///< It picks a record of a list by its position, which a reordering changes.
};

/// The last step may be a field that is not set, or "-" for a new item at the end of a list.
EditPlace findEditPlace(const Json& tree, const std::string& path, const Catalog& catalog);

bool isSelectedBy(const Json& item, std::string_view selector, const Catalog& catalog);

/// One that only this record of the list matches, made if it can be of fields that are the same in `edited`.
/// Empty if nothing tells it from the others.
std::string selectorOf(const Json::Array& items, size_t index, const Json& edited, const Catalog& catalog);

/// The same place, with selectors for positions. Empty if a record on the way has none.
std::string withSelectors(const Json& tree, const std::string& place, const Catalog& catalog);

} // namespace stirrup
