#include "core/assets/ascii.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/sheet_reader.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

long long countValues(const Json& value) {
    long long count = 1;
    for (const Json& item : value.items())
        count += countValues(item);
    for (const Json::Member& member : value.members())
        count += countValues(member.value);
    return count;
}

} // namespace

void SheetReader::findDecimalMark() {
    std::array<bool, 4> isSeen{};
    for (const SheetColumn& column : found_)
        for (const SheetRow* row : holdsNumbers(column.target, columns_) ? body_ : decltype(body_){})
            isSeen[static_cast<size_t>(decimalMarkIn(textOf(*row, column)))] = true;
    const bool hasComma = isSeen[static_cast<size_t>(DecimalMark::comma)];
    DecimalMark mark = DecimalMark::unknown;
    if (hasComma != isSeen[static_cast<size_t>(DecimalMark::point)])
        mark = hasComma ? DecimalMark::comma : DecimalMark::point;
    else if (hasComma || sheet_.delimiter == ';')
        mark = DecimalMark::either;
    for (SheetColumn& column : found_)
        column.style.mark = mark;
}

/// A decimal comma without quotes pushes the rest of its row along.
void SheetReader::checkCommas(const SheetRow& row) {
    const auto couldBeOneNumber = [&](size_t place) {
        const std::string_view whole = row.at(place);
        const std::string_view next = row.at(place + 1);
        return !whole.empty() && !next.empty() && !row.areQuoted[place] && !row.areQuoted[place + 1] &&
               isDigit(whole.back()) && whole.find('.') == std::string_view::npos && std::ranges::all_of(next, isDigit);
    };
    const auto complain = [&](Severity severity, size_t place) {
        report(severity, row, place, "ambiguous-number",
               fmt::format("{0},{1} could be one number or two cells. Write it as {0}.{1}, or the first as {0}.0.",
                           row.at(place), row.at(place + 1)));
    };
    const bool isTooLong = row.cells.size() > header_.cells.size();
    for (size_t i = 0; sheet_.delimiter == ',' && i < found_.size(); ++i) {
        const SheetColumn& column = found_[i];
        if (!holdsNumbers(column.target, columns_))
            continue;
        if (column.endPlace && isTooLong && couldBeOneNumber(column.place))
            return complain(Severity::error, column.place);
        const size_t last = column.endPlace.value_or(column.place);
        if (!couldBeOneNumber(last))
            continue;
        const TableColumn* next = i + 1 < found_.size() ? &found_[i + 1].target : nullptr;
        // An input or an output refuses digits that do not suit it.
        const bool mayBeDigits = next && (holdsNumbers(*next, columns_) || next->index >= 0);
        if (isTooLong || (!isWhole_ && !mayBeDigits))
            return complain(Severity::error, last);
        if (!isWhole_ && !column.endPlace && row.at(last) == "0" && row.at(last + 1).size() > 1)
            return complain(Severity::warning, last);
    }
}

Json SheetReader::readRow(const SheetRow& row, bool hasConditions, bool hasResults) {
    Json read = Json::Object{};
    const bool isUnreals = namePlace_ && trim(header_.at(*namePlace_)) == "---";
    for (const SheetColumn& column : found_) {
        const auto role = column.target.role;
        std::string text = textOf(row, column);
        if (role == TableColumn::Role::note && read.find("note"))
            text.insert(0, read["note"].text() + (text.empty() ? "" : "; "));
        if ((role == TableColumn::Role::name && !(hasConditions && hasResults)) ||
            (isUnreals && text == "None" && (role == TableColumn::Role::montage || role == TableColumn::Role::section)))
            continue;
        inCell(row, column.place, [&] {
            if (role != TableColumn::Role::note && isFormulaError(row.at(column.place)))
                throw BadCell("wrong-kind",
                              fmt::format("{} is the error of a formula. Mend that, and save again.", inQuotes(text)));
            if (role == TableColumn::Role::input ? hasConditions : hasResults)
                setText(read, column.target, columns_, text, column.style);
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
    long long values = 0;
    for (const SheetRow* row : body_) {
        checkCommas(*row);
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
            rows.push_back(readRow(*row, true, true));
            checkIsNoHeading(*row, rows.back());
            values +=
                countValues(rows.back()) - 1; // Less a transition time, which is not written if it is the default.
            if (values > mostValuesInFile)
                return report(Severity::error, *row, 0, "too-large",
                              "with this row the table holds more than 2 million values, the limit of an asset. Split "
                              "the sheet.");
        }
    }
    tree_.set("rows", std::move(rows));
    if (!impossible.empty())
        tree_.set("impossible", std::move(impossible));
}

} // namespace stirrup
