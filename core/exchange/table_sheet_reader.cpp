#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/assets/text_encoding.h"
#include "core/exchange/column_text.h"
#include "core/exchange/sheet_header.h"
#include "core/exchange/table_sheet.h"
#include "core/gameplay/conditions.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

using Role = TableColumn::Role;

constexpr size_t mostErrors = 20;
constexpr size_t mostRows = 100'000;
constexpr size_t mostColumns = 1000;

/// A column of the sheet, and what it fills.
struct SheetColumn {
    size_t place = 0;
    std::string title;
    std::optional<size_t> endPlace; ///< For a range in two columns, the second.
    TableColumn target;
};

class Reader {
public:
    Reader(const Sheet& sheet, size_t header, const Json& existing, SheetTable& result)
        : sheet_(sheet), header_(sheet.rows[header]), result_(result), tree_(existing) {
        const auto isSame = [](const std::string& a, const std::string& b) { return sameName(a, b); };
        for (const SheetRow& row : std::span(sheet.rows).subspan(header + 1))
            if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trim(cell).empty(); }) &&
                !std::ranges::equal(row.cells, header_.cells, isSame))
                body_.push_back(&row);
    }

    Json read() {
        listColumns();
        if (special(sheetRows::column)) // It describes the whole table.
            tree_ = Json::Object{{"formerNames", tree_["formerNames"]}};
        tree_.set("type", ConditionTable::typeName);
        columns_ = columnsOf(tree_);
        for (SheetColumn& column : found_)
            declare(column);
        if (!hasErrors(result_.diagnostics)) {
            findDecimalMark();
            readRows();
        }
        return std::move(tree_);
    }

private:
    void report(Severity severity, const SheetRow& row, size_t place, std::string_view code, std::string_view message) {
        if (result_.diagnostics.size() < mostErrors || (severity == Severity::error && !hasErrors(result_.diagnostics)))
            result_.diagnostics.push_back({severity,
                                           std::string(code),
                                           {},
                                           {},
                                           row.line,
                                           fmt::format("cell {}: {}", cellName(place, row.number), message)});
    }

    template <class Read>
    void inCell(const SheetRow& row, size_t place, Read read) {
        try {
            read();
        } catch (const BadCell& bad) {
            report(Severity::error, row, place, bad.code, bad.what());
        }
    }

    bool isMarked(const SheetRow& row, std::string_view mark) const {
        const std::string_view name = namePlace_ ? trim(row.at(*namePlace_)) : "";
        return name.starts_with('(') && sameName(name, mark);
    }

    const SheetRow* special(std::string_view mark) const {
        const auto found = std::ranges::find_if(body_, [&](const SheetRow* row) { return isMarked(*row, mark); });
        return found != body_.end() ? *found : nullptr;
    }

    bool isDeclaration(const SheetRow& row) const {
        using namespace sheetRows;
        return std::ranges::any_of(std::array{column, source, other, description},
                                   [&](std::string_view mark) { return isMarked(row, mark); });
    }

    void listColumns() {
        size_t width = header_.cells.size();
        for (const SheetRow* row : body_)
            width = std::max(width, row->cells.size());
        for (size_t place = 0; place < width; ++place) {
            const std::string_view title = unguarded(header_.at(place));
            const auto used =
                std::ranges::find_if(body_, [&](const SheetRow* row) { return !trim(row->at(place)).empty(); });
            if (!namePlace_ && (roleOfTitle(title) == Role::name ||
                                (title.empty() && found_.empty() && used != body_.end() && !hasNameTitle()))) {
                namePlace_ = place;
                found_.push_back({place, "name"});
            } else if (sameName(title, sheetRows::other)) {
                otherPlace_ = place;
            } else if (!title.empty()) {
                found_.push_back({place, std::string(title)});
            } else if (used != body_.end()) {
                report(Severity::error, **used, place, "untitled-column",
                       fmt::format("{} is in a column with no title. Give the column one, or put a cell that holds a "
                                   "comma in quotes.",
                                   inQuotes((*used)->at(place))));
            }
            if (place == mostColumns)
                return report(Severity::error, header_, place, "too-large",
                              "a sheet has at most 1,000 columns. Remove some.");
        }
        if (!special(sheetRows::column))
            joinRangeEnds();
    }

    bool hasNameTitle() const {
        return std::ranges::any_of(header_.cells,
                                   [](const std::string& title) { return roleOfTitle(title) == Role::name; });
    }

    void joinRangeEnds() {
        const ConditionTable known = columnsOf(tree_);
        for (size_t i = 0; i + 1 < found_.size(); ++i) {
            const auto start = rangeEndOfTitle(found_[i].title);
            const auto end = rangeEndOfTitle(found_[i + 1].title);
            if (start && end && start->isStart && !end->isStart && sameName(start->input, end->input) &&
                !findColumn(found_[i].title, known)) {
                found_[i] = {found_[i].place, start->input, found_[i + 1].place};
                found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(i) + 1);
            }
        }
    }

    std::string textOf(const SheetRow& row, const SheetColumn& column) const {
        const std::string_view text = unguarded(row.at(column.place));
        if (!column.endPlace)
            return std::string(text);
        const std::string_view end = unguarded(row.at(*column.endPlace));
        return end.empty()    ? (text.empty() ? "" : fmt::format(">= {}", text))
               : text.empty() ? fmt::format("< {}", end)
                              : fmt::format("{} to <{}", text, end);
    }

    DeclaredColumn guess(const SheetColumn& column) {
        std::vector<std::string_view> known = namesIn(columns_.inputs, &TableInput::name);
        known.insert(known.end(), builtInColumns.begin(), builtInColumns.end());
        std::erase_if(known, [&](std::string_view name) {
            return indexOfName(found_, name, &SheetColumn::title) >= 0 ||
                   !sameName(name.substr(0, 1), column.title.substr(0, 1));
        });
        if (const std::string hint = didYouMean(column.title, known); !hint.empty())
            throw BadCell("unknown-input",
                          fmt::format("the table has no column named {}.{}", inQuotes(column.title), hint));

        std::vector<std::string> texts;
        for (const SheetRow* row : body_)
            if (!isDeclaration(*row))
                texts.push_back(textOf(*row, column));
        const bool isUnrealBool = column.title.size() > 1 && column.title[0] == 'b' &&
                                  std::isupper(static_cast<unsigned char>(column.title[1])) != 0;
        DeclaredColumn guessed =
            guessColumn(column.title.substr(isUnrealBool ? 1 : 0), namesIn(texts), isAfterResults_);
        report(Severity::info, header_, column.place, "guessed-column",
               fmt::format("{} is taken to be {} {}.", inQuotes(guessed.fields["name"].text()),
                           guessed.isOutput ? "an" : "an input,", declarationText(guessed)));
        return guessed;
    }

    void addOtherFields(Json& record, const SheetRow& row, size_t place) {
        if (trim(row.at(place)).empty())
            return;
        const Json fields = parseJson(row.at(place)).tree.value_or(Json());
        if (!fields.isObject())
            return report(Severity::error, row, place, "wrong-kind",
                          "it must hold fields as JSON. Restore it, or clear it.");
        for (const Json::Member& member : fields.members())
            if (!record.find(member.name))
                record.set(member.name, member.value);
    }

    TableColumn addColumn(const SheetColumn& column, std::string_view declaration) {
        DeclaredColumn declared = declaration.empty() ? guess(column) : readDeclaration(column.title, declaration);
        if (const SheetRow* sources = special(sheetRows::source); sources && !declared.isOutput)
            readSource(declared.fields, textOf(*sources, column));
        if (const SheetRow* others = special(sheetRows::other))
            addOtherFields(declared.fields, *others, column.place);
        declared.fields.line = header_.line;
        Json::Array& list = pointer::make(tree_, declared.isOutput ? "/outputs" : "/inputs").editItems();
        list.push_back(declared.fields);
        columns_ = columnsOf(tree_);
        return {declared.isOutput ? Role::output : Role::input, declared.fields["name"].text(),
                static_cast<int>(list.size()) - 1};
    }

    void declare(SheetColumn& column) {
        const SheetRow* declarations = special(sheetRows::column);
        const std::string declaration = declarations && column.place != namePlace_ ? textOf(*declarations, column) : "";
        inCell(declaration.empty() ? header_ : *declarations, column.place, [&] {
            const Role role = declaration.empty() ? roleOfTitle(column.title).value_or(Role::input) : Role::input;
            const auto known = findColumn(column.title, columns_);
            if (known && (declaration.empty() || sameName(known->name, column.title)))
                column.target = *known;
            else if (const auto builtIn = gridColumns({}); role != Role::input)
                column.target = *std::ranges::find(builtIn, role, &TableColumn::role);
            else
                column.target = addColumn(column, declaration);
            isAfterResults_ = isAfterResults_ || (role != Role::input && role != Role::name && role != Role::note);
            for (const SheetColumn* earlier = found_.data(); earlier != &column; ++earlier)
                if (earlier->target == column.target)
                    throw BadCell("duplicate-name",
                                  fmt::format("cell {} is the column {} too. Remove one of them.",
                                              cellName(earlier->place, header_.number), inQuotes(column.target.name)));
        });
    }

    void findDecimalMark() {
        std::array<bool, 3> isSeen{};
        for (const SheetColumn& column : found_)
            for (const SheetRow* row : holdsNumbers(column.target, columns_) ? body_ : decltype(body_){})
                isSeen[static_cast<size_t>(decimalMarkIn(textOf(*row, column)))] = true;
        const bool hasComma = isSeen[static_cast<size_t>(DecimalMark::comma)];
        if (hasComma != isSeen[static_cast<size_t>(DecimalMark::point)])
            mark_ = hasComma ? DecimalMark::comma : DecimalMark::point;
    }

    /// A decimal comma without quotes pushes the rest of its row along.
    void checkWidth(const SheetRow& row) {
        const auto isDigits = [](std::string_view text) {
            return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
        };
        for (size_t place = 1;
             sheet_.delimiter == ',' && row.cells.size() > header_.cells.size() && place < row.cells.size(); ++place)
            if (isDigits(row.cells[place]) && parseNumber(row.cells[place - 1]))
                return report(
                    Severity::error, row, place - 1, "ambiguous-number",
                    fmt::format("{0},{1} could be one number or two cells. Write it as {0}.{1}, or remove the "
                                "row's extra cell.",
                                row.cells[place - 1], row.cells[place]));
    }

    Json readRow(const SheetRow& row, bool hasConditions, bool hasResults) {
        Json read = Json::Object{};
        const bool isUnreals = namePlace_ && trim(header_.at(*namePlace_)) == "---";
        for (const SheetColumn& column : found_) {
            const Role role = column.target.role;
            const std::string text = textOf(row, column);
            if ((role == Role::name && !(hasConditions && hasResults)) ||
                (isUnreals && text == "None" && (role == Role::montage || role == Role::section)))
                continue;
            inCell(row, column.place, [&] {
                if (role == Role::input ? hasConditions : hasResults)
                    setText(read, column.target, columns_, text, mark_);
                else if (!isAnyText(text))
                    throw BadCell("wrong-kind",
                                  hasResults
                                      ? "the fallback has no conditions. Clear the cell, or name the row otherwise."
                                      : "an impossible pattern has no result. Clear the cell.");
            });
        }
        if (otherPlace_)
            addOtherFields(read, row, *otherPlace_);
        read.line = row.line;
        return read;
    }

    void readRows() {
        Json::Array rows;
        Json::Array impossible;
        for (const SheetRow* row : body_) {
            checkWidth(*row);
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
                if (const Json& last = rows.back(); row == body_.back() && sameName(last["name"].text(), "total") &&
                                                    !last.find("when") && !last.find("section"))
                    report(Severity::error, *row, namePlace_.value_or(0), "ambiguous-row",
                           "this could be a sum of the rows above, or a row that matches anything. Remove it, or "
                           "rename it.");
            }
        }
        tree_.set("rows", std::move(rows));
        if (!impossible.empty())
            tree_.set("impossible", std::move(impossible));
    }

    const Sheet& sheet_;
    const SheetRow& header_;
    std::vector<const SheetRow*> body_;
    SheetTable& result_;
    Json tree_;
    ConditionTable columns_;
    std::vector<SheetColumn> found_;
    std::optional<size_t> namePlace_;
    std::optional<size_t> otherPlace_;
    bool isAfterResults_ = false;
    DecimalMark mark_ = DecimalMark::unknown;
};

SheetTable refusal(std::string code, int line, std::string message) {
    return {{}, {{Severity::error, std::move(code), {}, {}, line, std::move(message)}}};
}

} // namespace

SheetTable readTableSheet(std::string_view bytes, const Json& existing) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refusal("not-a-sheet", 0,
                       "this is a workbook, not text. Save it as CSV, or copy its cells and paste them.");
    const auto text = decodeText(bytes);
    if (!text || text->utf8.find('\0') != std::string::npos)
        return refusal("not-a-sheet", 0, "this is not text, or it is damaged. Save the sheet as CSV again.");
    const auto header = findHeader(text->utf8, columnsOf(existing));
    if (!header)
        return refusal("no-header", 1,
                       "no row near the top names a table's columns. Add one with name, then each input, "
                       "then montage, section and transitionTime.");
    const Sheet sheet = splitSheet(text->utf8, header->delimiter, mostRows + 1);
    if (sheet.openQuoteLine > 0)
        return refusal("open-quote", sheet.openQuoteLine,
                       "a cell starts with a quote that never ends, so the file may be cut short. Close the quote.");
    if (sheet.rows.size() > mostRows)
        return refusal("too-large", sheet.rows.back().line, "a sheet has at most 100,000 rows. Split it.");

    SheetTable result;
    Json tree = Reader(sheet, header->row, existing, result).read();
    if (hasErrors(result.diagnostics))
        std::erase_if(result.diagnostics, [](const Diagnostic& one) { return one.severity != Severity::error; });
    else
        result.tree = std::move(tree);
    return result;
}

} // namespace stirrup
