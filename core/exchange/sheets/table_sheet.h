// A condition table as a sheet, and back. docs/tables.md gives the form.
#pragma once

#include "core/assets/diagnostic.h"
#include <string>
#include <string_view>

namespace stirrup {

// What stands in the name column of a row that is not one of the table's rows.
namespace sheetRows {
inline constexpr std::string_view column = "(column)";
inline constexpr std::string_view source = "(source)";
inline constexpr std::string_view description = "(description)";
inline constexpr std::string_view impossible = "(impossible)";
inline constexpr std::string_view fallback = "(fallback)";
/// Also a column. It holds, as JSON, the fields that this release does not know.
inline constexpr std::string_view other = "(other)";
} // namespace sheetRows

/// `table` is a canonical tree with no error.
std::string writeTableCsv(const Json& table);
/// The same cells, for the clipboard.
std::string writeTableCells(const Json& table);
/// And as the bytes of an .xlsx file.
std::string writeTableWorkbook(const Json& table, const std::string& name);

struct SheetTable {
    Json tree; ///< Null if there is an error.
    /// Each names its cell. Their `file` is left for the caller.
    Diagnostics diagnostics;

    /// Whether the sheet has text that the table lacks, such as a title. The diagnostics name it.
    bool leavesLinesOut() const;
};

/// Reads CSV, TSV or pasted cells. What the sheet does not give, such as the declarations of its columns, comes from
/// `existing`, the canonical tree of the table that it replaces, or is guessed if that is null.
SheetTable readTableSheet(std::string_view bytes, const Json& existing);
/// That, from an .xlsx file: its sheet of the table's `name`, or else the only one that holds a table.
SheetTable readTableWorkbook(std::string_view bytes, const Json& existing, std::string_view name);

} // namespace stirrup
