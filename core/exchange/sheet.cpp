#include "core/exchange/sheet.h"

#include "core/assets/names.h"
#include <algorithm>

namespace stirrup {

namespace {

constexpr std::string_view guardedStarts = "=+-@'(";

bool needsGuard(std::string_view text) {
    return !text.empty() && (guardedStarts.find(text.front()) != std::string_view::npos || trim(text) != text);
}

class Splitter {
public:
    Splitter(std::string_view text, Sheet& sheet) : text_(text), sheet_(sheet) {}

    bool isAtEnd() const { return text_.empty(); }

    void takeRow() {
        SheetRow row{{}, static_cast<int>(sheet_.rows.size()) + 1, line_};
        do
            row.cells.push_back(takeCell());
        while (take(sheet_.delimiter));
        takeLineEnd();
        sheet_.rows.push_back(std::move(row));
    }

private:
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
        sheet_.openQuoteLine = firstLine;
    }

    std::string takeCell() {
        std::string cell;
        if (const size_t first = text_.find_first_not_of(' '); first != std::string_view::npos && text_[first] == '"') {
            text_.remove_prefix(first + 1);
            takeQuoted(cell);
        }
        const size_t end = std::min(text_.find_first_of(std::string{sheet_.delimiter, '\r', '\n'}), text_.size());
        cell += text_.substr(0, end);
        text_.remove_prefix(end);
        return cell;
    }

    std::string_view text_;
    Sheet& sheet_;
    int line_ = 1;
};

} // namespace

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
