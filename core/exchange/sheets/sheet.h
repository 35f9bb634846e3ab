// Text in rows and cells, as spreadsheets write it to files and to the clipboard.
#pragma once

#include "core/assets/diagnostic.h"
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

inline constexpr size_t mostSheetRows = 100'000;
inline constexpr size_t mostSheetColumns = 1000;
/// Rows times columns, so the empty ones too.
inline constexpr size_t mostSheetCells = 5'000'000;

struct SheetRow {
    std::vector<std::string> cells;
    int number = 0;              ///< As a spreadsheet counts it, from 1.
    int line = 0;                ///< In the file, where a cell can span several.
    std::vector<bool> areQuoted; ///< For each cell.

    /// Empty past its end.
    std::string_view at(size_t column) const { return column < cells.size() ? std::string_view(cells[column]) : ""; }
    bool isFilled(size_t column) const;
    size_t filledCount() const;
    /// The first column that is filled, or the one past the last.
    size_t firstFilled() const;
};

struct Sheet {
    std::vector<SheetRow> rows;
    char delimiter = ',';
    /// A quote that is never closed, or a limit that is passed. The rows end there.
    std::optional<Diagnostic> problem;
};

/// Takes any line ends. It stops after `mostRows`.
Sheet splitSheet(std::string_view text, char delimiter, size_t mostRows = std::string::npos);
std::string joinSheet(const std::vector<std::vector<std::string>>& rows, char delimiter, std::string_view lineEnd);

/// Such as "C4". `column` counts from 0.
std::string cellName(size_t column, int rowNumber);

/// Whether a spreadsheet would take this text for a formula, even in quotes.
bool startsLikeFormula(std::string_view text);

/// Such as #REF! or #N/A, in any language.
bool isFormulaError(std::string_view text);

/// With an apostrophe in front, if a spreadsheet would take the text for a formula or `unguarded` would change it.
std::string guarded(std::string_view text);
/// Without that apostrophe, or else without spaces around it.
std::string_view unguarded(std::string_view cell);

} // namespace stirrup
