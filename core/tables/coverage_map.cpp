#include "core/tables/coverage_map.h"

#include "core/tables/coverage.h"
#include "core/tables/space.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr int mostSquaresAlong = 40;
constexpr size_t mostOwners = 12;

std::vector<Space::Box> stripsAlong(const Space& space, int input) {
    const int slots = space.axes()[input].size();
    const int count = std::min(slots, mostSquaresAlong);
    std::vector<Space::Box> strips;
    strips.reserve(count);
    for (int i = 0; i < count; ++i)
        strips.push_back(space.narrowed(space.everything(), input, i * slots / count, (i + 1) * slots / count));
    return strips;
}

CoverageMap::Square survey(Space& space, const Space::Box& box) {
    CoverageMap::Square square{space.patternOf(box)};
    const std::vector<int> touching = space.touching(box, 0, static_cast<int>(space.patterns().size()));
    const auto firstRow = std::ranges::lower_bound(touching, space.firstRow());
    if (const auto gap = space.escape(box, touching)) {
        square.gap = space.patternOf(space.common(space.widened(*gap, {firstRow, touching.end()}), box));
        square.wholeGap = space.patternOf(space.widened(
            *gap, space.touching(space.everything(), space.firstRow(), static_cast<int>(space.patterns().size()))));
    }

    std::vector<int> taken(touching.begin(), firstRow);
    for (auto row = firstRow; row != touching.end() && square.owners.size() < mostOwners; ++row) {
        const Space::Box part = space.common(box, space.patterns()[*row]);
        if (space.escape(part, space.touching(part, taken))) {
            square.owners.push_back(*row - space.firstRow());
            taken.push_back(*row);
        }
    }
    square.isUnknown = space.isSpent();
    return square;
}

} // namespace

CoverageMap mapCoverage(const ConditionTable& table, int across, int down, std::span<const std::optional<double>> held,
                        const std::atomic<bool>* stop) {
    Space space(table, fullWork / 2, stop);
    Space::Box within = space.everything();
    for (int input = 0; input < std::ssize(held); ++input) {
        const Axis& axis = space.axes()[input];
        if (const int slot = axis.slotOf(held[input].value_or(0));
            held[input] && input != across && input != down && slot < axis.size())
            within = space.narrowed(within, input, slot, slot + 1);
    }
    const std::vector<Space::Box> columns = stripsAlong(space, across);
    const std::vector<Space::Box> rows =
        across == down ? std::vector<Space::Box>{space.everything()} : stripsAlong(space, down);

    CoverageMap map;
    for (const Space::Box& column : columns)
        map.across.push_back(space.patternOf(column)[across]);
    for (const Space::Box& row : rows) {
        map.down.push_back(space.patternOf(row)[down]);
        for (const Space::Box& column : columns)
            map.squares.push_back(survey(space, space.common(space.common(within, row), column)));
    }
    return map;
}

} // namespace stirrup
