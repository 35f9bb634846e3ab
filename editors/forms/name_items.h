#pragma once

#include "editors/forms/field_ref.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

/// What a text field that `names` something can be.
std::vector<PickItem> nameItems(const FieldRef& field);

std::vector<PickItem> sectionItems(const Project& project, std::string_view montage);

/// The file that a rider or a mount names. Of a clip folder's, the one that the field is about, or else the first. Null
/// if there is none.
const ClipLibrary::File* figureFileOf(const FieldRef& field);

} // namespace stirrup
