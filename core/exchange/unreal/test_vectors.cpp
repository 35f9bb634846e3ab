#include "core/exchange/unreal/test_vectors.h"

#include <random>

namespace stirrup {

namespace {

constexpr size_t mostCombinations = 5000;

/// Each value of an enum or a bool. For a number, both sides of each end of a range, and what gets clamped.
std::vector<double> valuesThatMatter(const TableInput& input, const Axis& axis) {
    std::vector<double> values = axis.starts;
    if (axis.isNumber) {
        for (const double start : axis.starts)
            values.push_back(start - 0x1p-16);
        values.push_back(input.highest() + 1);
    }
    return values;
}

} // namespace

std::set<std::vector<double>> testVectorsOf(const ConditionTable& table, const TableIndex& index) {
    std::vector<std::vector<double>> options;
    size_t combinations = 1;
    for (size_t i = 0; i < table.inputs.size(); ++i) {
        options.push_back(valuesThatMatter(table.inputs[i], index.axes()[i]));
        combinations = std::min(combinations * options.back().size(), mostCombinations + 1);
    }

    std::set<std::vector<double>> vectors;
    std::vector<double> values(options.size());
    std::mt19937 random; // The standard fixes its numbers, though not those of a distribution.
    for (size_t number = 0; number < std::min(combinations, mostCombinations); ++number) {
        size_t rest = number;
        for (size_t i = 0; i < options.size(); ++i) {
            values[i] = options[i][(combinations > mostCombinations ? random() : rest) % options[i].size()];
            rest /= options[i].size();
        }
        vectors.insert(values);
    }
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        for (size_t i = 0; i < options.size(); ++i) {
            const Cell& cell = index.patternOf(row)[i];
            values[i] = cell.values.empty() ? std::max(cell.from, options[i].front()) : cell.values.front();
        }
        vectors.insert(values);
    }
    return vectors;
}

} // namespace stirrup
