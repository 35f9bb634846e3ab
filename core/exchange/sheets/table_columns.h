// A condition table as a grid of text: what the editor shows, and what a sheet holds.
#pragma once

#include "core/tables/cell_text.h"
#include "core/tables/condition_table.h"

namespace stirrup {

struct TableColumn {
    enum class Role {
        name,
        input,
        montage,
        section,
        transitionTime,
        controlReturnTime,
        output,
        mirrored,
        mirrorBy,
        playRate,
        note
    };

    Role role = Role::name;
    std::string name;
    int index = -1; ///< Among the inputs or the outputs.

    /// A table's own column can have the name of one of these, and then has the right to it in a sheet.
    bool isOfManner() const { return role >= Role::mirrored && role <= Role::playRate; }
    /// The way from a row to its value.
    std::string pointer() const;
    bool operator==(const TableColumn&) const = default;
};

/// The name, the inputs, the results and the note.
std::vector<TableColumn> gridColumns(const ConditionTable& columns);

/// `row` is from a canonical tree. An invalid value is given as it was written.
std::string textIn(const Json& row, const TableColumn& column, const ConditionTable& columns);

/// The unit that a column's numbers are in. Null for the table's own inputs and outputs, which declare none.
const Unit* unitOf(const TableColumn& column, const ConditionTable& columns);
const Unit* unitOf(const TableInput& input);

/// Numbers are converted to the column's unit, whether `style` has that or not. Throws BadCell, and then changes
/// nothing.
void setText(Json& row, const TableColumn& column, const ConditionTable& columns, std::string_view text,
             NumberStyle style = {});

/// Whether a decimal mark in its cells says something about the sheet's.
bool holdsNumbers(const TableColumn& column, const ConditionTable& columns);

} // namespace stirrup
