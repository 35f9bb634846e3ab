// Text in rows and cells, as spreadsheets write it to files and to the clipboard.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

struct SheetRow {
    std::vector<std::string> cells;
    int number = 0; ///< As a spreadsheet counts it, from 1.
    int line = 0;   ///< In the file, where a cell can span several.

    /// Empty past its end.
    std::string_view at(size_t column) const { return column < cells.size() ? std::string_view(cells[column]) : ""; }
};

struct Sheet {
    std::vector<SheetRow> rows;
    char delimiter = ',';
    /// The line of a quote that is never closed, or 0.
    int openQuoteLine = 0;
};

/// Takes any line ends. It stops after `mostRows`.
Sheet splitSheet(std::string_view text, char delimiter, size_t mostRows = std::string::npos);
std::string joinSheet(const std::vector<std::vector<std::string>>& rows, char delimiter, std::string_view lineEnd);

/// Such as "C4". `column` counts from 0.
std::string cellName(size_t column, int rowNumber);

/// With an apostrophe in front, if a spreadsheet would take the text for a formula or `unguarded` would change it.
std::string guarded(std::string_view text);
/// Without that apostrophe, or else without spaces around it.
std::string_view unguarded(std::string_view cell);

} // namespace stirrup
