// The names that abilities use and that are no assets: tags, attributes, and values of the character.
#pragma once

#include "editors/forms/field_ref.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

/// What such a field can be. Empty for any other.
std::vector<PickItem> abilityNameItems(const FieldRef& field);

/// Whether a designer can make up a name there.
bool takesNewNames(const FieldInfo& info);

/// Gives the project's character an attribute of this name, unless it has one.
void declareAttribute(Edit& edit, const std::string& name);

/// Such as "Aim Camera: Field Of View".
QString labelOfTunable(const std::string& name);

} // namespace stirrup
