#pragma once

#include "core/tables/cell.h"

namespace stirrup {

/// An input cut into slots, so that every row accepts each slot whole or not at all. An enum or a bool has a slot
/// for each value, and a number one from each end of a range to the next.
struct Axis {
    /// The lowest value of each slot, in order.
    std::vector<double> starts;
    bool isNumber = false;

    int size() const { return static_cast<int>(starts.size()); }

    /// A number outside the input's range falls in the first or last slot, which is what clamping it would give.
    /// An enum's value that is none of its own gives `size()`.
    int slotOf(double value) const {
        if (!isNumber)
            return value >= 0 && value < size() ? static_cast<int>(value) : size();
        return slotOfNumber(value);
    }

    int slotOfNumber(double value) const {
        // Without branches, since a rider's slope is not predictable.
        const double* first = starts.data();
        for (size_t count = starts.size(); count > 1; count -= count / 2)
            first += first[count / 2] <= value ? count / 2 : 0;
        return static_cast<int>(first - starts.data());
    }

    /// The first slot that a number's cell accepts, and the one after its last.
    std::pair<int, int> slotsOf(const Cell& cell) const;
};

/// A cell for each input.
using Pattern = std::vector<Cell>;

std::vector<Axis> cutIntoAxes(std::span<const TableInput> inputs, std::span<const Pattern> patterns);

} // namespace stirrup
