#pragma once

#include "editors/forms/field_ref.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

/// Whether the value is edited on one row, and not as a list or a form of its own.
bool fitsOneRow(const Shape& shape);

/// The widget for a value that fits one row. Its object name is the value's pointer.
QWidget* makeValueEditor(const FieldRef& field);

/// The help, range and default, as rich text.
QString toolTipFor(const FieldRef& field);

std::vector<PickItem> choiceItems(std::span<const Choice> choices);

/// The types that an item of a list can be.
std::vector<PickItem> typeItems(const Shape& variant);

/// The assets of one type, to pick from.
std::vector<PickItem> assetItems(const Project& project, std::string_view type);

} // namespace stirrup
