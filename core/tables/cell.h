#pragma once

#include "core/tables/condition_table.h"

#include <cmath>
#include <limits>
#include <stdexcept>

namespace stirrup {

/// A cell that makes no sense for its column. The message gives the cause and the remedy, but not the place.
struct BadCell : std::runtime_error {
    BadCell(std::string_view problem, const std::string& message) : std::runtime_error(message), code(problem) {}
    std::string_view code;
};

/// What one row accepts of one input.
struct Cell {
    /// Of an enum, its places in the input's values; of a bool, 0 and 1. Sorted. Empty accepts anything.
    std::vector<int> values;
    double from = -std::numeric_limits<double>::infinity();
    double below = std::numeric_limits<double>::infinity();

    bool isAny() const { return values.empty() && std::isinf(from) && std::isinf(below); }
    /// `value` is a clamped number, a place among an enum's values, or 0 or 1.
    bool accepts(double value) const;
};

/// Reads a value of a row's `when`. Throws BadCell.
Cell readCell(const Json& written, const TableInput& input);
/// The canonical value, which is null for a cell that accepts anything.
Json writeCell(const Cell& cell, const TableInput& input);

/// A cell for each input. The table must have passed its check.
std::vector<Cell> readCells(const When& when, std::span<const TableInput> inputs);

/// The canonical form of a value in an output column. Throws BadCell.
Json readOutput(const Json& written, const TableOutput& output);

/// One value of an input, as a lookup takes it. Throws BadCell.
double readValue(const Json& written, const TableInput& input);
/// An enum's value that is none of its names is null.
Json writeValue(double value, const TableInput& input);

} // namespace stirrup
