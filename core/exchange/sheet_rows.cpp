#include "core/assets/names.h"
#include "core/exchange/sheet_reader.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

void SheetReader::findDecimalMark() {
    std::array<bool, 4> isSeen{};
    for (const SheetColumn& column : found_)
        for (const SheetRow* row : holdsNumbers(column.target, columns_) ? body_ : decltype(body_){})
            isSeen[static_cast<size_t>(decimalMarkIn(textOf(*row, column)))] = true;
    const bool hasComma = isSeen[static_cast<size_t>(DecimalMark::comma)];
    if (hasComma != isSeen[static_cast<size_t>(DecimalMark::point)])
        mark_ = hasComma ? DecimalMark::comma : DecimalMark::point;
    else if (hasComma || sheet_.delimiter == ';')
        mark_ = DecimalMark::either;
}

/// A decimal comma without quotes pushes the rest of its row along.
void SheetReader::checkCommas(const SheetRow& row) {
    const auto isDigits = [](std::string_view text) {
        return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    };
    for (size_t i = 0; sheet_.delimiter == ',' && i < found_.size(); ++i) {
        const std::string_view whole = row.at(found_[i].place);
        const std::string_view next = row.at(found_[i].place + 1);
        if (!holdsNumbers(found_[i].target, columns_) || !isDigits(next) || whole.empty() ||
            !isDigits(whole.substr(whole.size() - 1)) || whole.find('.') != std::string_view::npos)
            continue;
        const bool isNextNumber = i + 1 < found_.size() && holdsNumbers(found_[i + 1].target, columns_);
        const bool isShifted = row.cells.size() > header_.cells.size() || (!isWhole_ && !isNextNumber);
        if (isShifted || (!isWhole_ && whole == "0" && next.size() > 1))
            return report(
                isShifted ? Severity::error : Severity::warning, row, found_[i].place, "ambiguous-number",
                fmt::format("{0},{1} could be one number or two cells. Write it as {0}.{1}, or the first as {0}.0.",
                            whole, next));
    }
}

Json SheetReader::readRow(const SheetRow& row, bool hasConditions, bool hasResults) {
    Json read = Json::Object{};
    const bool isUnreals = namePlace_ && trim(header_.at(*namePlace_)) == "---";
    for (const SheetColumn& column : found_) {
        const auto role = column.target.role;
        const std::string text = textOf(row, column);
        if ((role == TableColumn::Role::name && !(hasConditions && hasResults)) ||
            (isUnreals && text == "None" && (role == TableColumn::Role::montage || role == TableColumn::Role::section)))
            continue;
        inCell(row, column.place, [&] {
            if (role == TableColumn::Role::input ? hasConditions : hasResults)
                setText(read, column.target, columns_, text, mark_);
            else if (!isAnyText(text))
                throw BadCell("wrong-kind",
                              hasResults ? "the fallback has no conditions. Clear the cell, or name the row otherwise."
                                         : "an impossible pattern has no result. Clear the cell.");
        });
    }
    if (otherPlace_)
        addOtherFields(read, row, *otherPlace_);
    read.line = row.line;
    return read;
}

void SheetReader::readRows() {
    Json::Array rows;
    Json::Array impossible;
    for (const SheetRow* row : body_) {
        checkCommas(*row);
        const auto filled =
            std::ranges::count_if(row->cells, [](const std::string& cell) { return !trim(cell).empty(); });
        if (isMarked(*row, sheetRows::description)) {
            const auto text = std::ranges::find_if(row->cells, [](const std::string& cell) {
                return !trim(cell).empty() && !sameName(cell, sheetRows::description);
            });
            tree_.set("description", text != row->cells.end() ? unguarded(*text) : "");
        } else if (isMarked(*row, sheetRows::other) && otherPlace_) {
            addOtherFields(tree_, *row, *otherPlace_);
        } else if (isMarked(*row, sheetRows::impossible)) {
            impossible.emplace_back(readRow(*row, true, false)["when"].members());
        } else if (isMarked(*row, sheetRows::fallback)) {
            if (row != special(sheetRows::fallback))
                report(Severity::error, *row, namePlace_.value_or(0), "duplicate-name",
                       "a table has one fallback. Remove the other.");
            tree_.set("fallback", readRow(*row, false, true));
        } else if (!isDeclaration(*row)) {
            if (filled == 1 && found_.size() > 1 && namePlace_ && !trim(row->at(*namePlace_)).empty())
                report(Severity::error, *row, *namePlace_, "ambiguous-row",
                       fmt::format("{} could be a heading, or a row that matches anything and answers nothing. "
                                   "Remove it, or fill the row in.",
                                   inQuotes(row->at(*namePlace_))));
            rows.push_back(readRow(*row, true, true));
            if (const Json& last = rows.back(); row == body_.back() && !isWhole_ &&
                                                sameName(last["name"].text(), "total") && !last.find("when") &&
                                                !last.find("section"))
                report(Severity::error, *row, namePlace_.value_or(0), "ambiguous-row",
                       "this could be a sum of the rows above, or a row that matches anything. Remove it, or "
                       "rename it.");
        }
    }
    tree_.set("rows", std::move(rows));
    if (!impossible.empty())
        tree_.set("impossible", std::move(impossible));
}

} // namespace stirrup
