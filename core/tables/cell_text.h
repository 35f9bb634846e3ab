// Cells as people type them, in the editor and in sheets.
#pragma once

#include "core/tables/cell.h"
#include "core/tables/units.h"

namespace stirrup {

/// What a comma or a point means in a number such as "1,500", which alone does not say.
enum class DecimalMark {
    unknown, ///< A point is taken to be decimal.
    point,
    comma,
    either, ///< The sheet gives reason to doubt a point too.
};

/// How the numbers of a column are written.
struct NumberStyle {
    DecimalMark mark = DecimalMark::unknown;
    /// What the table holds them in. If that is not known, only Stirrup's own units may follow a number.
    const Unit* unit = nullptr;
    /// What a bare number is in, if the column's title says.
    const Unit* titleUnit = nullptr;
};

/// The mark that the numbers in this text show to be theirs, if they do.
DecimalMark decimalMarkIn(std::string_view text);

/// A number, with either mark and perhaps a unit, from which it is converted. Throws BadCell.
double parseNumberText(std::string_view text, const NumberStyle& style = {});

/// Throws BadCell unless numbers in `given` can be converted to `wanted`, which is null if it is not known.
void requireConvertible(const Unit& given, const Unit* wanted);

/// Also "yes", "no", and what Excel writes in other languages.
std::optional<bool> parseFlagText(std::string_view text);

/// Whether it stands for any value: it is empty, "*", "-" or "any".
bool isAnyText(std::string_view text);

/// The names in "a | b", "a, b", "a; b", "a or b" or Unreal's "(a,b)".
std::vector<std::string> splitNames(std::string_view text);

/// A list of values, or a range such as "0 to <25", "0..25", "< 25" or ">= 25". Throws BadCell.
Cell parseCellText(std::string_view text, const TableInput& input, const NumberStyle& style = {});

/// Empty for a cell that accepts anything. No spreadsheet takes a range written so for a date.
std::string cellText(const Cell& cell, const TableInput& input);

} // namespace stirrup
