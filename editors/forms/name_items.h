#pragma once

#include "editors/forms/field_ref.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

/// What a text field that `names` something can be.
std::vector<PickItem> nameItems(const FieldRef& field);

std::vector<PickItem> sectionItems(const Project& project, std::string_view montage);

/// The file that a rider names, or the first of a clip folder's. Null if there is none.
const ClipLibrary::File* humanoidFileOf(const Project& project, const Asset& asset);

} // namespace stirrup
