// A condition table as a grid of text: what the editor shows, and what a sheet holds.
#pragma once

#include "core/tables/cell_text.h"
#include "core/tables/condition_table.h"

namespace stirrup {

struct TableColumn {
    enum class Role { name, input, montage, section, transitionTime, controlReturnTime, output, note };

    Role role = Role::name;
    std::string name;
    int index = -1; ///< Among the inputs or the outputs.

    /// The way from a row to its value.
    std::string pointer() const;
    bool operator==(const TableColumn&) const = default;
};

/// The name, the inputs, the results and the note.
std::vector<TableColumn> gridColumns(const ConditionTable& columns);

/// `row` is from a canonical tree. An invalid value is given as it was written.
std::string textIn(const Json& row, const TableColumn& column, const ConditionTable& columns);

/// Throws BadCell, and then changes nothing.
void setText(Json& row, const TableColumn& column, const ConditionTable& columns, std::string_view text,
             DecimalMark mark = DecimalMark::unknown);

/// Whether a decimal mark in its cells says something about the sheet's.
bool holdsNumbers(const TableColumn& column, const ConditionTable& columns);

} // namespace stirrup
