#include "core/exchange/sheets/sheet.h"

#include "core/assets/names.h"
#include <algorithm>
#include <array>

namespace stirrup {

namespace {

bool needsGuard(std::string_view text) {
    return startsLikeFormula(text) || isFormulaError(text) || text.starts_with('\'') || text.starts_with('(') ||
           trim(text) != text;
}

class Splitter {
public:
    Splitter(std::string_view text, Sheet& sheet) : text_(text), sheet_(sheet) {}

    bool isAtEnd() const { return text_.empty() || sheet_.problem; }

    void takeRow() {
        SheetRow row{{}, static_cast<int>(sheet_.rows.size()) + 1, line_};
        do
            takeCell(row);
        while (row.cells.size() <= mostSheetColumns && take(sheet_.delimiter));
        takeLineEnd();
        width_ = std::max(width_, row.cells.size());
        sheet_.rows.push_back(std::move(row));
        checkLimits();
    }

private:
    void stop(std::string code, int line, std::string message) {
        sheet_.problem = Diagnostic{Severity::error, std::move(code), {}, {}, line, std::move(message)};
    }

    void checkLimits() {
        const int line = sheet_.rows.back().line;
        if (width_ > mostSheetColumns)
            stop("too-large", line, "a sheet has at most 1,000 columns, empty ones included. Remove some.");
        else if (sheet_.rows.size() > mostSheetRows)
            stop("too-large", line, "a sheet has at most 100,000 rows. Split it.");
        else if (sheet_.rows.size() * width_ > mostSheetCells)
            stop("too-large", line,
                 "a sheet has at most 5 million cells, empty ones included. Remove its empty rows and columns, or "
                 "split it.");
    }

    bool take(char wanted) {
        const bool isNext = text_.starts_with(wanted);
        text_.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    bool takeLineEnd() {
        const bool hasReturn = take('\r');
        const bool isEnd = take('\n') || hasReturn;
        line_ += isEnd ? 1 : 0;
        return isEnd;
    }

    void takeQuoted(std::string& cell) {
        const int firstLine = line_;
        while (!text_.empty()) {
            if (takeLineEnd()) {
                cell += '\n';
            } else if (take('"') && !text_.starts_with('"')) {
                return;
            } else {
                cell += text_.front();
                text_.remove_prefix(1);
            }
        }
        stop("open-quote", firstLine,
             "a cell starts with a quote that never ends, so the file may be cut short. Close the quote.");
    }

    void takeCell(SheetRow& row) {
        std::string& cell = row.cells.emplace_back();
        const size_t first = text_.find_first_not_of(' ');
        row.areQuoted.push_back(first != std::string_view::npos && text_[first] == '"');
        if (row.areQuoted.back()) {
            text_.remove_prefix(first + 1);
            takeQuoted(cell);
        }
        const auto isEnd = [&](char c) { return c == sheet_.delimiter || c == '\r' || c == '\n'; };
        const auto end = static_cast<size_t>(std::ranges::find_if(text_, isEnd) - text_.begin());
        cell += text_.substr(0, end);
        text_.remove_prefix(end);
    }

    std::string_view text_;
    Sheet& sheet_;
    int line_ = 1;
    size_t width_ = 0;
};

} // namespace

bool SheetRow::isFilled(size_t column) const {
    return !trim(at(column)).empty();
}

size_t SheetRow::filledCount() const {
    return std::ranges::count_if(cells, [](const std::string& cell) { return !trim(cell).empty(); });
}

size_t SheetRow::firstFilled() const {
    size_t column = 0;
    while (column < cells.size() && !isFilled(column))
        ++column;
    return column;
}

Sheet splitSheet(std::string_view text, char delimiter, size_t mostRows) {
    Sheet sheet{.delimiter = delimiter};
    for (Splitter splitter(text, sheet); !splitter.isAtEnd() && sheet.rows.size() < mostRows;)
        splitter.takeRow();
    return sheet;
}

std::string joinSheet(const std::vector<std::vector<std::string>>& rows, char delimiter, std::string_view lineEnd) {
    // In a file, also the other delimiters: Excel splits at the one of its own locale.
    const std::string_view special = delimiter == '\t' ? "\"\t\r\n" : "\"\t\r\n,;";
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                text += delimiter;
            const std::string_view quote = cell.find_first_of(special) != std::string::npos ? "\"" : "";
            text += quote;
            for (const char c : cell)
                text.append(c == '"' ? 2 : 1, c);
            text += quote;
        }
        text += lineEnd;
    }
    return text;
}

std::string cellName(size_t column, int rowNumber) {
    std::string letters;
    for (size_t left = column + 1; left > 0; left = (left - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % 26));
    return letters + std::to_string(rowNumber);
}

bool startsLikeFormula(std::string_view text) {
    // With the full-width signs, which Chinese and Japanese spreadsheets take for the same.
    constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return std::ranges::any_of(signs, [start = trim(text)](std::string_view sign) { return start.starts_with(sign); });
}

bool isFormulaError(std::string_view text) {
    constexpr std::array<std::string_view, 5> unavailable{"#N/A", "#NV", "#N/D", "#N/B", "#Н/Д"};
    text = trim(text);
    return text.starts_with('#') && text.find(' ') == std::string_view::npos &&
           (text.ends_with('!') || text.ends_with('?') || std::ranges::count(unavailable, text) > 0);
}

std::string guarded(std::string_view text) {
    const bool isNumber = trim(text) == text && text.starts_with('-') && parseNumber(text);
    return (needsGuard(text) && !isNumber ? "'" : "") + std::string(text);
}

std::string_view unguarded(std::string_view cell) {
    if (cell.starts_with('\'') && needsGuard(cell.substr(1)))
        return cell.substr(1);
    return trim(cell);
}

} // namespace stirrup
