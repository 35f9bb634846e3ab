#include "editors/table/table_rows.h"

#include "core/assets/names.h"
#include "core/exchange/sheets/sheet.h"
#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace stirrup {

std::vector<TableColumn> gridColumns(const ConditionTable& columns, TablePart part) {
    std::vector<TableColumn> grid = gridColumns(columns);
    std::erase_if(grid, [&](const TableColumn& column) {
        return part == TablePart::impossible && column.role != TableColumn::Role::input;
    });
    return grid;
}

TableRows::TableRows(const Json& table, TablePart part)
    : part_(part), columns_(columnsOf(table)), grid_(gridColumns(columns_, part)), fallback_(table["fallback"]) {
    if (part == TablePart::rows)
        rows_ = table["rows"].items();
    else
        for (const Json& pattern : table["impossible"].items())
            rows_.emplace_back(Json::Object{{"when", pattern}});
}

void TableRows::storeIn(Json& table) const {
    if (part_ == TablePart::rows) {
        table.set("rows", rows_);
        table.set("fallback", fallback_);
        return;
    }
    Json::Array patterns;
    for (const Json& row : rows_)
        patterns.emplace_back(row["when"].members());
    table.set("impossible", std::move(patterns));
}

void TableRows::set(GridCell cell, std::string_view text, DecimalMark mark) {
    const TableColumn& column = grid_[cell.column];
    const bool isFallback = cell.row >= count();
    if (isFallback && (column.role == TableColumn::Role::name || column.role == TableColumn::Role::input ||
                       (text.empty() && fallback_.isNull())))
        return;
    try {
        setText(isFallback ? fallback_ : rows_[cell.row], column, columns_, text, {mark});
    } catch (const BadCell& bad) {
        throw BadCell(bad.code,
                      fmt::format("{}, {}: {}", isFallback ? "the fallback" : fmt::format("row {}", cell.row + 1),
                                  column.name, bad.what()));
    }
}

void TableRows::fillDown(std::span<const GridCell> cells) {
    std::map<int, std::vector<int>> rowsByColumn;
    for (const GridCell& cell : cells)
        rowsByColumn[cell.column].push_back(cell.row);
    for (const auto& [column, rows] : rowsByColumn) {
        const int from = std::ranges::min(rows) - (rows.size() == 1 ? 1 : 0);
        const std::string text = from >= 0 && from < count() ? textIn(rows_[from], grid_[column], columns_) : "";
        for (const int row : rows)
            if (from >= 0 && row > from)
                set({row, column}, text);
    }
}

void TableRows::paste(std::string_view text, std::span<const GridCell> selection) {
    const GridCell first =
        selection.empty()
            ? GridCell{count(), 0}
            : std::ranges::min(selection, {}, [](const GridCell& cell) { return std::pair(cell.row, cell.column); });
    const auto has = [&](char c) { return text.find(c) != std::string_view::npos; };
    Sheet sheet =
        splitSheet(text, !has('\t') && has(';') && grid_[first.column].role == TableColumn::Role::name ? ';' : '\t');
    if (sheet.problem)
        throw BadCell(sheet.problem->code, sheet.problem->message);
    // In a single column, a blank row is a cell that accepts anything.
    const bool isWide = std::ranges::any_of(sheet.rows, [](const SheetRow& row) { return row.cells.size() > 1; });
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        return isWide && std::ranges::all_of(row.cells, [](const std::string& cell) { return trim(cell).empty(); });
    });
    DecimalMark mark = DecimalMark::unknown;
    for (const SheetRow& row : sheet.rows)
        for (size_t i = 0; i < row.cells.size() && first.column + i < grid_.size() && mark == DecimalMark::unknown; ++i)
            if (holdsNumbers(grid_[first.column + i], columns_))
                mark = decimalMarkIn(row.cells[i]);

    if (sheet.rows.size() == 1 && sheet.rows[0].cells.size() == 1) {
        for (const GridCell& cell : selection)
            set(cell, unguarded(sheet.rows[0].cells[0]), mark);
        return;
    }
    if (first.column == 0 && !sheet.rows.empty() && sheet.rows[0].cells.size() > grid_.size() &&
        part_ == TablePart::rows)
        throw BadCell("too-wide", "these rows have more columns than this table. To match them by name, copy their "
                                  "titles too, as Sheet > Copy the Whole Table does.");
    // On the fallback, a result is the fallback's, and anything more is new rows.
    const bool isFallbacks =
        first.row == count() && sheet.rows.size() == 1 && grid_[first.column].role > TableColumn::Role::input;
    int target = first.row;
    for (const SheetRow& row : sheet.rows) {
        const bool setsConditions = target == count() || grid_[first.column].role <= TableColumn::Role::input;
        if (setsConditions && !isFallbacks && isOnlyANote(row, first.column))
            throw BadCell(
                "ambiguous-row",
                fmt::format("pasted row {} has only a note, and would match anything. Copy the rows without it.",
                            row.number));
        if (target == count() && !isFallbacks)
            rows_.emplace_back(Json::Object{});
        for (int i = 0; i < std::ssize(row.cells); ++i) {
            if (first.column + i < std::ssize(grid_))
                set({target, first.column + i}, unguarded(row.cells[i]), mark);
            else if (!trim(row.cells[i]).empty())
                throw BadCell("too-wide",
                              fmt::format("pasted cell {}, {}, falls past the last column. Paste farther left, or copy "
                                          "the titles too.",
                                          cellName(i, row.number), inQuotes(row.cells[i])));
        }
        ++target;
    }
}

bool TableRows::isOnlyANote(const SheetRow& row, int firstColumn) const {
    bool hasNote = false;
    for (size_t i = 0; i < row.cells.size() && firstColumn + i < grid_.size(); ++i) {
        if (trim(row.cells[i]).empty())
            continue;
        if (grid_[firstColumn + i].role != TableColumn::Role::note)
            return false;
        hasNote = true;
    }
    return hasNote;
}

std::string TableRows::freeName(std::string_view stem) const {
    stem = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    std::string name(stem);
    for (int number = 2; std::ranges::any_of(rows_, [&](const Json& row) { return row["name"].text() == name; });
         ++number)
        name = fmt::format("{}{}", stem, number);
    return name;
}

void TableRows::insert(int row, const Json& when) {
    Json added = Json::Object{{"name", freeName("NewRow")}, {"when", when}};
    const auto asList = [](const Json& cell) { return cell.isArray() ? cell.items() : Json::Array{cell}; };
    const auto likeness = [&](const Json& other) {
        int score = 0;
        for (const Json::Member& cell : other["when"].members())
            if (const Json* own = when.find(cell.name); own && !own->isNull())
                score +=
                    std::ranges::any_of(asList(cell.value),
                                        [&](const Json& value) { return std::ranges::count(asList(*own), value) > 0; })
                        ? 1
                        : -mostTableInputs;
        return score;
    };
    const Json& model = rows_.empty()            ? fallback_
                        : when.members().empty() ? rows_[std::max(row - 1, 0)]
                                                 : *std::ranges::max_element(rows_, {}, likeness);
    for (const std::string_view field : {"montage", "section", "mirrored", "mirrorBy", "playRate"})
        added.set(field, model[field]);
    rows_.insert(rows_.begin() + row, std::move(added));
}

void TableRows::fillGap(const Json& when) {
    const int direction = indexOfName(columns_.inputs, "direction", &TableInput::name);
    const TableInput* input = direction >= 0 ? &columns_.inputs[direction] : nullptr;
    const auto servesBothSides = [&](const Json& row) { return sameName(row["mirrorBy"].text(), input->name); };
    if (!input || input->values.size() != 2 || when.find(input->name) || std::ranges::any_of(rows_, servesBothSides))
        return insert(count(), when);
    for (const std::string& side : input->values) {
        Json sided = when;
        sided.set(input->name, side);
        insert(count(), sided);
    }
}

void TableRows::duplicate(std::span<const int> rows) {
    int place = rows.empty() ? 0 : rows.back() + 1;
    for (const int row : rows) {
        Json copy = rows_[row];
        if (copy.find("name"))
            copy.set("name", freeName(copy["name"].text()));
        rows_.insert(rows_.begin() + place++, std::move(copy));
    }
}

void TableRows::remove(std::span<const int> rows) {
    if (!rows.empty() && rows.back() == count())
        fallback_ = {};
    Json::Array kept;
    for (int row = 0; row < count(); ++row)
        if (!std::ranges::binary_search(rows, row))
            kept.push_back(std::move(rows_[row]));
    rows_ = std::move(kept);
}

int TableRows::move(std::span<const int> rows, int before) {
    Json::Array moved;
    for (const int row : rows)
        moved.push_back(rows_[row]);
    const int first =
        std::clamp(before, 0, count()) - static_cast<int>(std::ranges::lower_bound(rows, before) - rows.begin());
    remove(rows);
    rows_.insert(rows_.begin() + first, moved.begin(), moved.end());
    return first;
}

} // namespace stirrup
