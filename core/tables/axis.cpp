#include "core/tables/axis.h"

#include <algorithm>

namespace stirrup {

std::pair<int, int> Axis::slotsOf(const Cell& cell) const {
    const auto firstFrom = [&](double value) {
        return static_cast<int>(std::ranges::lower_bound(starts, value) - starts.begin());
    };
    return {firstFrom(cell.from), firstFrom(cell.below)};
}

std::vector<Axis> cutIntoAxes(std::span<const TableInput> inputs, std::span<const Pattern> patterns) {
    std::vector<Axis> axes(inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
        const TableInput& input = inputs[i];
        std::vector<double>& starts = axes[i].starts;
        axes[i].isNumber = input.kind == InputKind::number;
        if (!axes[i].isNumber) {
            for (int value = 0; value < (input.kind == InputKind::boolean ? 2 : std::ssize(input.values)); ++value)
                starts.push_back(value);
            continue;
        }
        // The highest value itself can occur, so a range that stops below it leaves a slot of that one number.
        starts.push_back(input.lowest());
        for (const Pattern& pattern : patterns)
            for (const double end : {pattern[i].from, pattern[i].below})
                if (end > input.lowest() && end <= input.highest())
                    starts.push_back(end);
        std::ranges::sort(starts);
        starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    }
    return axes;
}

} // namespace stirrup
