// A workbook stores a percentage or a date as a plain number, and only its cell's format says what it is.
#pragma once

#include <string>

namespace stirrup {

enum class NumberLook { plain, percent, date };

/// `code` is empty for one of Excel's built-in formats.
NumberLook lookOfFormat(int id, std::string_view code);

/// As a CSV would have it, such as "0.15", "50%" or "2026-01-05".
std::string textOfNumber(double number, NumberLook look);

} // namespace stirrup
