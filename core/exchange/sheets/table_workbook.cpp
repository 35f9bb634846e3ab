// Finds a table among a workbook's sheets.
#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/sheet_header.h"
#include "core/exchange/sheets/table_sheet.h"
#include "core/exchange/sheets/workbook.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

struct TableInWorkbook {
    std::string name;
    std::string csv;
    int knownTitles;
};

std::vector<TableInWorkbook> findTables(const std::vector<Worksheet>& sheets, const Json& existing,
                                        std::string_view name) {
    std::vector<TableInWorkbook> tables;
    for (const Worksheet& sheet : sheets) {
        std::string csv = joinSheet(sheet.cells, ',', "\n");
        const auto header = findHeader(csv, columnsOf(existing));
        if (sheets.size() == 1 || sameName(sheet.name, name))
            return {{sheet.name, std::move(csv), 0}};
        if (header)
            tables.push_back({sheet.name, std::move(csv), header->knownTitles});
    }
    // A sheet of notes often has one title that a table has too, such as Name.
    const auto isWeak = [](const TableInWorkbook& table) { return table.knownTitles < 2; };
    if (!std::ranges::all_of(tables, isWeak))
        std::erase_if(tables, isWeak);
    return tables;
}

} // namespace

SheetTable readTableWorkbook(std::string_view bytes, const Json& existing, std::string_view name) {
    try {
        const std::vector<Worksheet> sheets = readWorkbook(bytes);
        const std::vector<TableInWorkbook> tables = findTables(sheets, existing, name);
        if (tables.size() > 1)
            throw FileError(
                fmt::format("the sheets {} and {} both hold a table. Name the one to import {}, or copy its "
                            "cells and paste them.",
                            inQuotes(tables[0].name), inQuotes(tables[1].name), inQuotes(name)));
        SheetTable table = readTableSheet(tables.empty() ? "" : "\xEF\xBB\xBF" + tables.front().csv, existing);
        if (!table.tree.isNull() && !tables.empty() && sheets.size() > 1)
            table.diagnostics.push_back({Severity::warning,
                                         "left-out",
                                         {},
                                         {},
                                         0,
                                         fmt::format("only the sheet {} is read, of the workbook's {}.",
                                                     inQuotes(tables.front().name), sheets.size())});
        return table;
    } catch (const FileError& error) {
        return {{}, {{Severity::error, "not-a-sheet", {}, {}, 0, error.what()}}};
    }
}

} // namespace stirrup
