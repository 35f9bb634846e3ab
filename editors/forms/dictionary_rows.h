#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// Whether it is a dictionary whose keys can be picked: an amount for each attribute, or values of the character.
bool hasPickedKeys(const Field& field);

/// Its label with a button that adds an entry, and a row for each entry.
QWidget* makeDictionaryRows(const FieldRef& dictionary);

} // namespace stirrup
