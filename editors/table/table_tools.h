#pragma once

#include "editors/forms/field_ref.h"
#include <QString>

class QMenu;

namespace stirrup {

/// Tells the designer what came of a command.
using Report = std::function<void(const QString& text, Severity severity)>;

/// Replaces a table's rows with a sheet's, as one undo step, or says why not.
void importSheetInto(const FieldRef& table, std::string_view bytes, const Report& report);

QMenu* makeSheetMenu(const FieldRef& table, const Report& report);
/// Ready-made inputs, and the impossible patterns that follow from them.
QMenu* makeTemplateMenu(const FieldRef& table, const Report& report);

} // namespace stirrup
