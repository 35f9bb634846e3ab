#include "core/tables/table_index.h"

#include <algorithm>
#include <bit>

namespace stirrup {
namespace {

/// 256 MB. Only tens of thousands of rows, each with range ends of its own, need more; they are tried in order.
constexpr size_t mostWords = size_t{1} << 25;

/// An enum has one more, for a value that it does not know.
size_t slotCount(const Axis& axis) {
    return axis.starts.size() + (axis.isNumber ? 0 : 1);
}

} // namespace

TableIndex::TableIndex(const ConditionTable& table, size_t mostCells) : words_((table.rows.size() + 63) / 64) {
    patterns_.reserve(table.rows.size());
    for (const TableRow& row : table.rows)
        patterns_.push_back(readCells(row.when, table.inputs));
    axes_ = cutIntoAxes(table.inputs, patterns_);

    size_t cells = 1;
    size_t slots = 0;
    strides_.resize(axes_.size());
    for (size_t i = axes_.size(); i-- > 0;) {
        strides_[i] = cells;
        cells = std::min(cells * slotCount(axes_[i]), mostCells + 1);
        slots += slotCount(axes_[i]);
    }
    if (slots * words_ > mostWords || axes_.empty())
        return;
    for (size_t input = 0; input < axes_.size(); ++input)
        markRows(input);
    if (cells > mostCells)
        return;

    openEnded_.resize((axes_.size() + 1) * words_);
    for (size_t row = 0; row < patterns_.size(); ++row) {
        size_t input = axes_.size();
        do
            openEnded_[input * words_ + row / 64] |= Word{1} << row % 64;
        while (input > 0 && patterns_[row][--input].isAny());
    }
    for (std::uint32_t i = 0; i < axes_.size(); ++i) {
        ShortTerm term{{i, static_cast<std::uint32_t>(strides_[i]), static_cast<std::uint32_t>(axes_[i].size())}};
        if (axes_[i].isNumber && term.size <= term.starts.size()) {
            term.starts.fill(std::numeric_limits<double>::quiet_NaN());
            std::ranges::copy(axes_[i].starts, term.starts.begin());
            shortNumbers_.push_back(term);
        } else {
            (axes_[i].isNumber ? numbers_ : choices_).push_back(term);
        }
    }
    dense_.resize(cells);
    std::vector<Word> candidates(openEnded_.size());
    std::copy_n(openEnded_.end() - static_cast<std::ptrdiff_t>(words_), words_, candidates.begin());
    fill(0, 0, candidates, 0, words_);
    rowSets_ = {};
    openEnded_ = {};
}

void TableIndex::markRows(size_t input) {
    const Axis& axis = axes_[input];
    std::vector<Word>& sets = rowSets_.emplace_back((slotCount(axis) + 1) * words_);
    // First the slots at which a row starts or stops being accepted, so that a wide range costs no more than a narrow.
    for (size_t row = 0; row < patterns_.size(); ++row) {
        const auto mark = [&](int first, int end) {
            for (const int slot : {first, end})
                sets[static_cast<size_t>(slot) * words_ + row / 64] ^= Word{1} << row % 64;
        };
        const Cell& cell = patterns_[row][input];
        if (axis.isNumber)
            std::apply(mark, axis.slotsOf(cell));
        else if (cell.isAny())
            mark(0, axis.size() + 1);
        for (const int value : cell.values)
            mark(value, value + 1);
    }
    for (size_t word = words_; word < sets.size(); ++word)
        sets[word] ^= sets[word - words_];
}

const TableIndex::Word* TableIndex::rowsAccepting(size_t input, int slot) const {
    return rowSets_[input].data() + static_cast<size_t>(slot) * words_;
}

/// `candidates` has a set for each input: the rows that accept the slots chosen before it.
void TableIndex::fill(size_t input, size_t cell, std::vector<Word>& candidates, size_t firstWord, size_t endWord) {
    Word* rows = candidates.data() + input * words_;
    const Word* openEnded = openEnded_.data() + input * words_;
    while (firstWord < endWord && rows[firstWord] == 0)
        ++firstWord;
    const int bit = firstWord < endWord ? std::countr_zero(rows[firstWord]) : 0;
    if (firstWord == endWord || (openEnded[firstWord] >> bit & 1) != 0) {
        const int winner = firstWord < endWord ? static_cast<int>(firstWord) * 64 + bit : -1;
        std::fill_n(dense_.data() + cell, input == 0 ? dense_.size() : strides_[input - 1], winner);
        return;
    }
    for (size_t slot = 0; slot < slotCount(axes_[input]); ++slot) {
        const Word* accepting = rowsAccepting(input, static_cast<int>(slot));
        // No row after one that accepts all the rest can win.
        size_t word = firstWord;
        for (bool isClosed = false; word < endWord && !isClosed; ++word) {
            rows[words_ + word] = rows[word] & accepting[word];
            isClosed = (rows[words_ + word] & openEnded[words_ + word]) != 0;
        }
        fill(input + 1, cell + slot * strides_[input], candidates, firstWord, word);
    }
}

int TableIndex::intersect(std::span<const double> values) const {
    if (rowSets_.empty())
        return scan(values);
    std::array<const Word*, mostTableInputs> sets;
    for (size_t i = 0; i < axes_.size(); ++i)
        sets[i] = rowsAccepting(i, axes_[i].slotOf(values[i]));
    for (size_t word = 0; word < words_; ++word) {
        Word rows = ~Word{0};
        for (size_t i = 0; i < axes_.size(); ++i)
            rows &= sets[i][word];
        if (rows != 0)
            return static_cast<int>(word) * 64 + std::countr_zero(rows);
    }
    return -1;
}

int TableIndex::scan(std::span<const double> values) const {
    for (int row = 0; row < std::ssize(patterns_); ++row) {
        int input = 0;
        while (input < std::ssize(axes_) && accepts(row, input, values[input]))
            ++input;
        if (input == std::ssize(axes_))
            return row;
    }
    return -1;
}

size_t TableIndex::bytes() const {
    size_t sum = dense_.size() * sizeof(std::int32_t) + patterns_.size() * axes_.size() * 2 * sizeof(Cell);
    for (const std::vector<Word>& sets : rowSets_)
        sum += sets.size() * sizeof(Word);
    return sum;
}

bool TableIndex::accepts(int row, int input, double value) const {
    const Axis& axis = axes_[input];
    return patterns_[row][input].accepts(axis.isNumber ? axis.starts[axis.slotOf(value)] : value);
}

} // namespace stirrup
