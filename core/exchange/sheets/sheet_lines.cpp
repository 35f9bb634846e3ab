// Tells a table's rows from the other lines that people put in a sheet: titles, headings, notes and further headers.
#include "core/assets/names.h"
#include "core/exchange/sheets/sheet_reader.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

bool startsWithOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.starts_with(word); });
}

} // namespace

bool SheetReader::isHeader(const SheetRow& row) const {
    const auto isBuiltIn = [](const std::string& cell) { return roleOfTitle(splitTitle(trim(cell)).name).has_value(); };
    // Nearly every row is ruled out by its first cell, which spares a long sheet the rest.
    if (!isKnownTitle(trim(row.at(row.firstFilled())), existing_) && !isKnownTitle(trim(row.at(1)), existing_))
        return false;
    const size_t known =
        std::ranges::count_if(row.cells, [&](const std::string& cell) { return isKnownTitle(trim(cell), existing_); });
    return known >= 2 && known * 2 > row.filledCount() && std::ranges::any_of(row.cells, isBuiltIn);
}

void SheetReader::checkForOtherHeaders() {
    const auto refuse = [&](const SheetRow& first, const SheetRow& second) {
        report(Severity::error, second, second.firstFilled(), "second-header",
               fmt::format("this is a second header, with other columns than that in row {}. Put all rows under one "
                           "header, or each table in a file of its own.",
                           first.number));
    };
    for (const SheetRow& line : above_)
        if (isHeader(line))
            return refuse(line, header_);
    for (const SheetRow* row : body_)
        if (isHeader(*row))
            return refuse(header_, *row);
}

/// Whether a line above the header has what a row would have under it.
bool SheetReader::isLikeARow(const SheetRow& line) const {
    if (isDeclaration(line) || isMarked(line, sheetRows::fallback) || isMarked(line, sheetRows::impossible))
        return true;
    const size_t filled = line.filledCount();
    if (filled < 2)
        return false;
    if (filled >= 3 && filled * 2 > found_.size())
        return true;
    return std::ranges::any_of(found_, [&](const SheetColumn& column) {
        const std::string text = textOf(line, column);
        if (isAnyText(text))
            return false;
        if (column.target.role != TableColumn::Role::input && !holdsNumbers(column.target, columns_))
            return std::ranges::any_of(body_,
                                       [&](const SheetRow* row) { return unguarded(row->at(column.place)) == text; });
        try {
            Json unused;
            setText(unused, column.target, columns_, text, column.style);
            return true;
        } catch (const BadCell&) {
            return false;
        }
    });
}

void SheetReader::checkLinesAboveHeader() {
    if (hasErrors(result_.diagnostics))
        return;
    for (const SheetRow& line : above_) {
        const size_t first = line.firstFilled();
        if (line.filledCount() == 0 || line.at(0).starts_with("sep=")) // Excel's hint at the delimiter.
            continue;
        if (isLikeARow(line))
            report(Severity::error, line, first, "row-above-header",
                   fmt::format("{} could be a row, but stands above the header in row {}. Move it below that, or "
                               "remove it.",
                               inQuotes(line.at(first)), header_.number));
        else
            report(Severity::info, line, first, "left-out",
                   fmt::format("{} stands above the header, and is left out as a title.", inQuotes(line.at(first))));
    }
}

void SheetReader::leaveOutNotes() {
    const auto isOnlyNotes = [&](const SheetRow* row) {
        const size_t notes = std::ranges::count_if(found_, [&](const SheetColumn& column) {
            return column.target.role == TableColumn::Role::note && row->isFilled(column.place);
        });
        return notes > 0 && notes == row->filledCount();
    };
    for (const SheetRow* row : body_)
        if (isOnlyNotes(row))
            report(Severity::info, *row, row->firstFilled(), "left-out",
                   fmt::format("this line has only the note {}, so it is no row and is left out.",
                               inQuotes(row->at(row->firstFilled()))));
    std::erase_if(body_, isOnlyNotes);
}

/// Whether it has words where a value of an enum should be.
bool SheetReader::hasSentenceForCondition(const SheetRow& row) const {
    return std::ranges::any_of(found_, [&](const SheetColumn& column) {
        if (column.target.role != TableColumn::Role::input || holdsNumbers(column.target, columns_) ||
            findColumn(column.title, existing_))
            return false;
        return std::ranges::any_of(splitNames(row.at(column.place)),
                                   [](const std::string& name) { return std::ranges::count(name, ' ') >= 2; });
    });
}

/// A heading or a total that was taken for a row would match anything, and hide every row below it.
void SheetReader::checkIsNoHeading(const SheetRow& row, const Json& read) {
    if (found_.size() < 2)
        return;
    const size_t first = row.firstFilled();
    const auto refuse = [&](std::string_view what) {
        report(Severity::error, row, first, "ambiguous-row",
               fmt::format("{} could be {}", inQuotes(row.at(first)), what));
    };
    const bool answers = std::ranges::any_of(read.members(), [](const Json::Member& field) {
        return field.name != "name" && field.name != "note" && field.name != "when";
    });
    const bool isAlone = row.filledCount() == 1;
    if (read.find("when")) {
        if (!isWhole_ && !answers && hasSentenceForCondition(row))
            refuse("a note, or a row that answers nothing. Move it to a column titled Notes, or fill the row in.");
        return;
    }
    const bool saysAny = std::ranges::any_of(found_, [&](const SheetColumn& column) {
        return column.target.role == TableColumn::Role::input && row.isFilled(column.place);
    });
    if (saysAny)
        return;

    const bool isLast = &row == body_.back();
    const bool isAsExported = isWhole_ && read.find("transitionTime");
    const bool hasOnlyFigures = answers && !read.find("montage") && !read.find("section");
    const std::string name = foldName(read["name"].text());
    const bool mayBeSum = startsWithOneOf(name, {"total", "subtotal", "grandtotal", "sum", "average", "avg", "mean"}) ||
                          (!isAsExported && !columns_.inputs.empty() &&
                           !startsWithOneOf(name, {"default", "other", "else", "fallback", "any", "rest"}));
    const bool hidesOthers = !isLast && !columns_.inputs.empty();
    if (hasOnlyFigures && isLast && mayBeSum)
        refuse("a sum of the rows above, or a row that matches anything. Remove it, or write \"any\" in a condition.");
    else if (!isAsExported && ((isAlone && read.find("name")) || (hidesOthers && (isAlone || !answers))))
        refuse("a heading, or a row that matches anything. Remove it, or fill the row in: \"any\" in a condition will "
               "do.");
}

} // namespace stirrup
