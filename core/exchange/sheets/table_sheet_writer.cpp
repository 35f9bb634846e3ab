#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/column_text.h"
#include "core/exchange/sheets/sheet.h"
#include "core/exchange/sheets/sheet_header.h"
#include "core/exchange/sheets/table_columns.h"
#include "core/exchange/sheets/table_sheet.h"
#include "core/exchange/sheets/workbook.h"
#include "core/project/asset_types.h"
#include <algorithm>

namespace stirrup {

namespace {

using Cells = std::vector<std::string>;

/// The fields of a record that no cell holds, as JSON. Empty if there are none.
std::string otherFields(Json record, const Shape& shape, std::span<const std::string> withoutColumn = {}) {
    std::erase_if(record.editMembers(), [&](const Json::Member& member) {
        const bool isEnvelope = member.name == "type" || member.name == "version" || member.name == "formerNames";
        const bool hasCell = shape.findField(member.name) && std::ranges::count(withoutColumn, member.name) == 0;
        return hasCell || (isEnvelope && !shape.typeName.empty());
    });
    return record.members().empty() ? "" : writeJsonLine(record);
}

class Writer {
public:
    explicit Writer(const Json& table) : table_(table) {
        std::erase_if(grid_, [&](const TableColumn& column) {
            const bool isLeftOut = column.isOfManner() && (!isUsed(column) || findColumn(column.name, columns_));
            if (isLeftOut)
                withoutColumn_.push_back(column.name);
            return isLeftOut;
        });
    }

    std::vector<Cells> write() {
        add(
            "name", [](const TableColumn& column) { return column.name; }, std::string(sheetRows::other));
        addDeclarations(sheetRows::column, [](const DeclaredColumn& column) { return declarationText(column); });
        addDeclarations(sheetRows::source, [](const DeclaredColumn& column) { return sourceText(column.fields); });
        addDeclarations(
            sheetRows::other,
            [&](const DeclaredColumn& column) {
                return otherFields(column.fields,
                                   *shape_.findField(column.isOutput ? "outputs" : "inputs")->shape->element);
            },
            otherFields(table_, shape_));
        if (const std::string& description = table_["description"].text(); !description.empty())
            add(sheetRows::description,
                [&](const TableColumn& column) { return column.role == TableColumn::Role::note ? description : ""; });
        for (const Json& pattern : table_["impossible"].items())
            add(sheetRows::impossible, [&](const TableColumn& column) {
                if (column.role != TableColumn::Role::input)
                    return std::string();
                Json row;
                row.set("when", pattern);
                return textIn(row, column, columns_);
            });
        for (const Json& row : table_["rows"].items())
            addResult(guarded(row["name"].text()), row, *shape_.findField("rows")->shape->element);
        if (const Json* fallback = table_.find("fallback"))
            addResult(sheetRows::fallback, *fallback, *shape_.findField("fallback")->shape);

        if (std::all_of(rows_.begin() + 1, rows_.end(), [](const Cells& row) { return row.back().empty(); }))
            std::ranges::for_each(rows_, [](Cells& row) { row.pop_back(); });
        return std::move(rows_);
    }

private:
    bool isUsed(const TableColumn& column) const {
        const auto usesIt = [&](const Json& row) { return row.find(column.name) != nullptr; };
        return std::ranges::any_of(table_["rows"].items(), usesIt) || usesIt(table_["fallback"]);
    }

    template <class TextOf>
    void add(std::string_view name, TextOf textOf, std::string other = {}) {
        Cells& cells = rows_.emplace_back(1, std::string(name));
        for (const TableColumn& column : std::span(grid_).subspan(1))
            cells.push_back(guarded(textOf(column)));
        cells.push_back(std::move(other));
    }

    template <class TextOf>
    void addDeclarations(std::string_view name, TextOf textOf, std::string other = {}) {
        add(
            name,
            [&](const TableColumn& column) {
                const bool isOutput = column.role == TableColumn::Role::output;
                return column.index < 0
                           ? ""
                           : textOf({table_[isOutput ? "outputs" : "inputs"].items()[column.index], isOutput});
            },
            std::move(other));
        // Even an empty row of columns says that the sheet is a whole table, which may have no rows.
        if (name != sheetRows::column && std::all_of(rows_.back().begin() + 1, rows_.back().end(),
                                                     [](const std::string& cell) { return cell.empty(); }))
            rows_.pop_back();
    }

    void addResult(std::string_view name, const Json& row, const Shape& shape) {
        add(
            name, [&](const TableColumn& column) { return textIn(row, column, columns_); },
            otherFields(row, shape, withoutColumn_));
    }

    const Json& table_;
    const Shape& shape_ = *findAssetType(ConditionTable::typeName)->shape;
    ConditionTable columns_ = columnsOf(table_);
    std::vector<TableColumn> grid_ = gridColumns(columns_);
    std::vector<std::string> withoutColumn_;
    std::vector<Cells> rows_;
};

} // namespace

std::string writeTableCsv(const Json& table) {
    const std::string text = joinSheet(Writer(table).write(), ',', "\r\n");
    // Without a byte order mark, Excel takes a file for its locale's code page.
    const bool isAscii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    return (isAscii ? "" : "\xEF\xBB\xBF") + text;
}

std::string writeTableWorkbook(const Json& table, const std::string& name) {
    Worksheet sheet{name, Writer(table).write()};
    // A workbook's cell says that it is text, so it needs no apostrophe against being a formula.
    for (Cells& row : sheet.cells)
        for (std::string& cell : row)
            if (const std::string_view text = unguarded(cell); startsLikeFormula(text) && trim(text) == text)
                cell = std::string(text);
    return writeWorkbook(sheet);
}

std::string writeTableCells(const Json& table) {
    return joinSheet(Writer(table).write(), '\t', "\n");
}

} // namespace stirrup
