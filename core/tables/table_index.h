#pragma once

#include "core/tables/axis.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace stirrup {

/// A table compiled so that the cost of a lookup does not grow with its rows. Immutable.
class TableIndex {
public:
    /// Past this many combinations of slots, a lookup intersects a set of rows for each input instead.
    static constexpr size_t mostDenseCells = 4'000'000;

    /// The table must have passed its check.
    explicit TableIndex(const ConditionTable& table, size_t mostCells = mostDenseCells);

    /// The first row that matches, or -1. `values` has one for each input: a number, 0 or 1, or a place among an
    /// enum's values. A place of -1 is a value that the table does not know, which only "any" matches.
    int lookUp(std::span<const double> values) const {
        if (dense_.empty())
            return intersect(values);
        std::uint32_t cell = 0;
        for (const Term& term : choices_) // -1 wraps around, to the slot after the last.
            cell += term.stride * std::min(static_cast<std::uint32_t>(static_cast<int>(values[term.input])), term.size);
        for (const ShortTerm& term : shortNumbers_) {
            const double value = values[term.input];
            std::uint32_t slot = term.starts[8] <= value ? 8 : 0;
            slot += term.starts[slot + 4] <= value ? 4 : 0;
            slot += term.starts[slot + 2] <= value ? 2 : 0;
            cell += term.stride * (slot + (term.starts[slot + 1] <= value ? 1 : 0));
        }
        for (const Term& term : numbers_)
            cell += term.stride * static_cast<std::uint32_t>(axes_[term.input].slotOfNumber(values[term.input]));
        return dense_[cell];
    }

    /// Why a row does not match: whether its cell for one input accepts that input's value.
    bool accepts(int row, int input, double value) const;

    /// About how much memory it takes.
    size_t bytes() const;
    const std::vector<Axis>& axes() const { return axes_; }
    const Pattern& patternOf(int row) const { return patterns_[row]; }

private:
    using Word = std::uint64_t;

    /// What one input adds to a cell's place.
    struct Term {
        std::uint32_t input;
        std::uint32_t stride;
        std::uint32_t size;
    };

    /// A number with few slots, which most have, is searched with no loop. NaNs fill the rest of `starts`.
    struct ShortTerm : Term {
        std::array<double, 16> starts;
    };

    int intersect(std::span<const double> values) const;
    int scan(std::span<const double> values) const;
    const Word* rowsAccepting(size_t input, int slot) const;
    void markRows(size_t input);
    void fill(size_t input, size_t cell, std::vector<Word>& candidates, size_t firstWord, size_t endWord);

    std::vector<Pattern> patterns_;
    std::vector<Axis> axes_;
    size_t words_ = 0; ///< In a set of rows.
    /// For each input, for each of its slots, the set of rows that accept it.
    std::vector<std::vector<Word>> rowSets_;
    /// For each input, the set of rows that accept anything of it and of all later inputs.
    std::vector<Word> openEnded_;
    std::vector<size_t> strides_;
    std::vector<Term> choices_;
    std::vector<ShortTerm> shortNumbers_;
    std::vector<Term> numbers_;
    std::vector<std::int32_t> dense_;
};

} // namespace stirrup
