#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/exchange/sheets/table_columns.h"
#include <optional>

namespace stirrup {

/// A title such as "Fall Speed (m/s)", "fallSpeed [m/s]" or "transition_time_ms", in its parts.
struct TitleParts {
    std::string name;
    std::string remark; ///< What was in brackets, or else a unit that ended the title. It may be empty.
};
TitleParts splitTitle(std::string_view title);

/// The name of the sensed condition that a title stands for, or nothing.
std::string_view conditionOfTitle(std::string_view title);

/// Whether the title is that of a built-in column, of one of `columns` or of a sensed condition, with any remark.
bool isKnownTitle(std::string_view title, const ConditionTable& columns);

/// Such as "Designer notes" or "TODO": for the team, and so not to be made an output, which ships with the game.
bool isTitleOfNotes(std::string_view title);

/// The role that a column's title gives it by itself, also as Unreal's structs name it.
std::optional<TableColumn::Role> roleOfTitle(std::string_view title);

/// The input or output that a title stands for, if `columns` has one. Unreal puts a b before a bool's name.
std::optional<TableColumn> findColumn(std::string_view title, const ConditionTable& columns);

/// A title such as SlopeAngleFrom, for a range that takes two columns.
struct RangeEnd {
    std::string input;
    bool isStart;
};
std::optional<RangeEnd> rangeEndOfTitle(std::string_view title);

/// For the header of one of the DataTables that are exported to Unreal, why it is no table's. Otherwise empty.
std::string whyNoTable(const SheetRow& header);

struct HeaderPlace {
    char delimiter;
    size_t row;
    int knownTitles;
};

/// The delimiter and the row, among the first few, that give the most known titles. Nothing if none gives any.
std::optional<HeaderPlace> findHeader(std::string_view text, const ConditionTable& columns);

} // namespace stirrup
