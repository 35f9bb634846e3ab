#pragma once

#include "core/assets/diagnostic.h"
#include "core/tables/axis.h"

#include <atomic>

namespace stirrup {

// How many comparisons a check may make: about a millisecond's worth, and a few seconds'.
inline constexpr long long quickWork = 400'000;
inline constexpr long long fullWork = 1'500'000'000;

/// What is wrong with the way that a table's rows share the conditions out. Exact, as far as it goes.
struct Coverage {
    struct Gap {
        Pattern pattern;             ///< No row matches any of it, though parts of it may be impossible.
        std::vector<double> example; ///< A value for each input: in the gap, and possible.
    };
    enum class Death { outOfRange, impossible, covered };
    struct DeadRow {
        int row;
        Death cause;
        std::vector<int> earlier; ///< The live rows before it that it touches.
    };
    struct Overlap {
        int row;
        int hiddenBy;
        std::vector<double> example;
    };

    std::vector<Gap> gaps;
    bool hasMoreGaps = false;
    std::vector<DeadRow> deadRows;
    std::vector<Overlap> overlaps;
    /// False if the work ran out: all that is listed is true, but there may be more.
    bool isComplete = true;
    int rowsChecked = 0;
};

/// The table must have passed its check. Setting `stop`, from any thread, ends it soon.
Coverage measureCoverage(const ConditionTable& table, long long work = fullWork,
                         const std::atomic<bool>* stop = nullptr);

/// `table-gap`, `table-dead-row`, `table-overlap` and `table-unchecked`. Their `file` is left for the caller.
Diagnostics describeCoverage(const ConditionTable& table, const Coverage& coverage);
bool isCoverageCode(std::string_view code);

/// As in "direction is left and slopeAngle is below 25". Empty for a pattern that matches anything.
std::string describePattern(const Pattern& pattern, std::span<const TableInput> inputs);

/// An object with a value for each input.
Json writeValues(std::span<const double> values, std::span<const TableInput> inputs);

} // namespace stirrup
