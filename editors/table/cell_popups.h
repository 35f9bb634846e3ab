#pragma once

#include "editors/table/table_model.h"
#include "editors/widgets/search_popup.h"

namespace stirrup {

/// The names that a cell can hold. Empty for one that takes any text or a number.
std::vector<PickItem> cellChoices(const TableModel& model, const QModelIndex& index);

bool hasPopup(const TableModel& model, int column);

/// Opens a cell's drop-down under `anchor`: boxes to tick, a range, or a list. `choose` may be called several times.
void openCellPopup(QWidget* anchor, const TableModel& model, const QModelIndex& index,
                   const std::function<void(const std::string& text)>& choose);

} // namespace stirrup
