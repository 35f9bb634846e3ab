#pragma once

#include "core/tables/axis.h"

#include <atomic>
#include <cstdint>

namespace stirrup {

/// All the conditions that a table can be asked, and exact searches among them.
class Space {
public:
    /// A set of conditions that is, for each input, a set of its slots: for a number two words, the first slot and
    /// the one after the last, and otherwise a bit for each value.
    using Box = std::vector<std::uint64_t>;

    /// `work` is how many comparisons of one input the searches may make in all. Setting `stop`, from any thread,
    /// spends it.
    Space(const ConditionTable& table, long long work, const std::atomic<bool>* stop);

    /// The impossible patterns, and after them the rows.
    const std::vector<Box>& patterns() const { return patterns_; }
    int firstRow() const { return firstRow_; }
    const std::vector<Axis>& axes() const { return axes_; }
    const Box& everything() const { return everything_; }

    /// Once it is, no search finds anything.
    bool isSpent() const { return workLeft_ < 0 || (stop_ && stop_->load(std::memory_order_relaxed)); }

    /// Those of the patterns from `first` to before `end` that share conditions with `box`.
    std::vector<int> touching(const Box& box, int first, int end);
    std::vector<int> touching(const Box& box, std::vector<int> patterns);
    /// A part of `box` that none of these patterns touches, if there is one.
    std::optional<Box> escape(const Box& box, std::vector<int> patterns);
    /// As large a box around this one as can be had, input by input, without touching these patterns.
    Box widened(Box box, const std::vector<int>& patterns);
    /// Adds a pattern after the rows, and returns its number.
    int add(Box box);

    Box common(Box a, const Box& b) const;
    bool isEmpty(const Box& box, int input) const { return !touches(box, box, input); }
    /// `box` with only the slots from `first` to before `end` of one input.
    Box narrowed(Box box, int input, int first, int end) const;

    Box boxOf(const Pattern& pattern) const;
    Pattern patternOf(const Box& box) const;
    /// A value for each input.
    std::vector<double> exampleIn(const Box& box) const;

private:
    bool touches(const Box& a, const Box& b, int input) const;
    bool touches(const Box& a, const Box& b);
    bool covers(const Box& outer, const Box& inner, int input) const;
    /// Cuts `box` along an edge of `pattern`, and returns the part outside it.
    Box cutOff(Box& box, const Box& pattern, int input) const;
    bool has(const Box& box, int input, int slot) const;

    std::vector<Axis> axes_;
    std::vector<double> highest_; ///< Of each input.
    std::vector<int> offsets_;    ///< Of each input's words in a box, and then their count.
    Box everything_;
    std::vector<Box> patterns_;
    int firstRow_;
    long long workLeft_;
    const std::atomic<bool>* stop_;
};

} // namespace stirrup
