// The declarations of a table's inputs and outputs in a sheet, and guesses at them where it has none.
#pragma once

#include "core/tables/cell_text.h"
#include <span>

namespace stirrup {

struct DeclaredColumn {
    Json fields;
    bool isOutput = false;
};

/// Such as "enum: left | right", "number: 0 to 90" or "output bool".
std::string declarationText(const DeclaredColumn& column);
/// Throws BadCell.
DeclaredColumn readDeclaration(std::string_view name, std::string_view text, const NumberStyle& style);

/// Such as "toggle" or "action: IA_Aim".
std::string sourceText(const Json& input);
void readSource(Json& input, std::string_view text);

/// From its cells. A column that is named after a sensed condition is that input, wherever it stands.
/// Throws BadCell.
DeclaredColumn guessColumn(std::string_view name, std::span<const std::string_view> cells, bool isAfterResults);

/// Whether a number column's ranges show no sign of negative numbers. A lone ">= 0" is such a sign, and so is an angle.
bool beginsAtZero(std::string_view name, std::span<const std::string_view> cells);

} // namespace stirrup
