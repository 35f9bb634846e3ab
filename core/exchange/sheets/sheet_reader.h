#pragma once

#include "core/exchange/sheets/column_text.h"
#include "core/exchange/sheets/sheet_header.h"
#include "core/exchange/sheets/table_sheet.h"

namespace stirrup {

/// A column of the sheet, and what it fills.
struct SheetColumn {
    size_t place = 0;
    std::string title;
    std::optional<size_t> endPlace; ///< For a range in two columns, the second.
    TableColumn target;
    std::string remark; ///< What followed its name in the title, such as a unit.
    NumberStyle style;
};

/// Turns a sheet into a table's tree: first what its columns are (sheet_columns.cpp), then which of its lines are rows
/// (sheet_lines.cpp), then those (sheet_rows.cpp).
class SheetReader {
public:
    SheetReader(const Sheet& sheet, size_t header, const Json& existing, SheetTable& result);
    Json read();

private:
    void report(Severity severity, const SheetRow& row, size_t place, std::string_view code, std::string_view message);

    template <class Read>
    void inCell(const SheetRow& row, size_t place, Read read) {
        try {
            read();
        } catch (const BadCell& bad) {
            report(Severity::error, row, place, bad.code, bad.what());
        }
    }

    bool isMarked(const SheetRow& row, std::string_view mark) const;
    const SheetRow* special(std::string_view mark) const;
    bool isDeclaration(const SheetRow& row) const;
    void listColumns();
    SheetColumn columnTitled(size_t place, std::string_view title) const;
    bool isDeclaredAsOwn(size_t place, const TitleParts& title) const;
    bool hasNameTitle() const;
    void joinRangeEnds();
    std::string textOf(const SheetRow& row, const SheetColumn& column) const;
    DeclaredColumn guess(const SheetColumn& column);
    void addOtherFields(Json& record, const SheetRow& row, size_t place);
    TableColumn addColumn(const SheetColumn& column, std::string_view declaration);
    void declare(SheetColumn& column);
    void settleUnit(SheetColumn& column);
    bool isHeader(const SheetRow& row) const;
    void checkForOtherHeaders();
    bool isLikeARow(const SheetRow& line) const;
    void checkLinesAboveHeader();
    void leaveOutNotes();
    bool hasSentenceForCondition(const SheetRow& row) const;
    void checkIsNoHeading(const SheetRow& row, const Json& read);
    void findDecimalMark();
    void checkCommas(const SheetRow& row);
    Json readRow(const SheetRow& row, bool hasConditions, bool hasResults);
    void readRows();

    const Sheet& sheet_;
    const SheetRow& header_;
    std::span<const SheetRow> above_;
    std::vector<const SheetRow*> body_;
    SheetTable& result_;
    Json tree_;
    const ConditionTable existing_; ///< The columns of the table that is replaced.
    ConditionTable columns_;
    std::vector<SheetColumn> found_;
    std::optional<size_t> namePlace_;
    std::optional<size_t> otherPlace_;
    bool isWhole_ = false; ///< It declares its columns, and so describes the whole table.
    bool isAfterResults_ = false;
};

} // namespace stirrup
