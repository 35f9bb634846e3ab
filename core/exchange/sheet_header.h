#pragma once

#include "core/exchange/sheet.h"
#include "core/exchange/table_columns.h"
#include <optional>

namespace stirrup {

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

struct HeaderPlace {
    char delimiter;
    size_t row;
    int knownTitles;
};

/// The delimiter and the row, among the first few, that give the most known titles. Nothing if none gives any.
std::optional<HeaderPlace> findHeader(std::string_view text, const ConditionTable& columns);

} // namespace stirrup
