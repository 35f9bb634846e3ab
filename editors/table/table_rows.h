#pragma once

#include "core/exchange/sheets/table_columns.h"
#include <span>

namespace stirrup {

struct SheetRow;

/// What a grid shows of a table: its rows and then its fallback, or its impossible patterns.
enum class TablePart { rows, impossible };

struct GridCell {
    int row;
    int column;
};

std::vector<TableColumn> gridColumns(const ConditionTable& columns, TablePart part);

/// A copy of one part of a table, with a spreadsheet's operations. No widgets here.
/// What throws BadCell names the cell, and leaves the copy unfit to store.
class TableRows {
public:
    TableRows(const Json& table, TablePart part);

    /// Without the fallback, whose number this is.
    int count() const { return static_cast<int>(rows_.size()); }

    void set(GridCell cell, std::string_view text, DecimalMark mark = DecimalMark::unknown);
    /// In each column, copies the top cell to the others. A lone cell gets the one above it.
    void fillDown(std::span<const GridCell> cells);
    /// Cells from a spreadsheet, from the first of `selection` on, adding rows as needed. One cell fills it.
    void paste(std::string_view text, std::span<const GridCell> selection);

    /// A row with these conditions, and the result of the row that is most like it.
    void insert(int row, const Json& when = Json::Object{});
    /// Adds a last row with these conditions. A section goes off to one side, so each direction gets a row.
    void fillGap(const Json& when);
    // These take sorted rows.
    void duplicate(std::span<const int> rows);
    void remove(std::span<const int> rows);
    /// To just before the row that is now at `before`. Returns where the first of them is then.
    int move(std::span<const int> rows, int before);

    void storeIn(Json& table) const;

private:
    bool isOnlyANote(const SheetRow& row, int firstColumn) const;
    std::string freeName(std::string_view stem) const;

    TablePart part_;
    ConditionTable columns_;
    std::vector<TableColumn> grid_;
    Json::Array rows_;
    Json fallback_;
};

} // namespace stirrup
