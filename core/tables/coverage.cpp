#include "core/tables/coverage.h"

#include "core/assets/names.h"
#include "core/tables/space.h"

#include <algorithm>

namespace stirrup {
namespace {

/// A table that is still being written has thousands.
constexpr size_t mostGaps = 12;

bool answerAlike(const TableResult& a, const TableResult& b) {
    return sameName(a.montage.name, b.montage.name) && sameName(a.section, b.section) &&
           a.transitionTime == b.transitionTime && a.controlReturnTime == b.controlReturnTime &&
           a.outputs == b.outputs && a.mirrored == b.mirrored && sameName(a.mirrorBy, b.mirrorBy) &&
           a.playRate == b.playRate;
}

void findGaps(Space& space, Coverage& coverage) {
    const int end = static_cast<int>(space.patterns().size());
    const std::vector<int> rows = space.touching(space.everything(), space.firstRow(), end);
    std::vector<int> known = space.touching(space.everything(), 0, end);
    while (const auto gap = space.escape(space.everything(), known)) {
        if (coverage.gaps.size() == mostGaps) {
            coverage.hasMoreGaps = true;
            return;
        }
        Space::Box wide = space.widened(*gap, rows);
        coverage.gaps.push_back({space.patternOf(wide), space.exampleIn(*gap)});
        known.push_back(space.add(std::move(wide)));
    }
}

class RowChecker {
public:
    RowChecker(const ConditionTable& table, Space& space, Coverage& coverage)
        : table_(table), space_(space), coverage_(coverage), isDead_(space.patterns().size()) {}

    void check(int row) {
        const int number = space_.firstRow() + row;
        const Space::Box& box = space_.patterns()[number];
        for (int input = 0; input < std::ssize(space_.axes()); ++input)
            if (space_.isEmpty(box, input))
                return bury(number, Coverage::Death::outOfRange, {});

        // A dead row hides nothing that others do not.
        std::vector<int> earlier = space_.touching(box, 0, number);
        std::erase_if(earlier, [&](int other) { return isDead_[other]; });
        const auto firstRow = std::ranges::lower_bound(earlier, space_.firstRow());
        if (!space_.escape(box, earlier)) {
            const bool isPossible = space_.escape(box, {earlier.begin(), firstRow}).has_value();
            if (!space_.isSpent())
                bury(number, isPossible ? Coverage::Death::covered : Coverage::Death::impossible,
                     {firstRow, earlier.end()});
            return;
        }
        for (auto other = firstRow; other != earlier.end() && !space_.isSpent(); ++other) {
            const int otherRow = *other - space_.firstRow();
            if (answerAlike(table_.rows[row], table_.rows[otherRow]))
                continue;
            // Where both match, is it ever the other that wins?
            const Space::Box both = space_.common(box, space_.patterns()[*other]);
            if (const auto hidden = space_.escape(both, space_.touching(both, {earlier.begin(), other}))) {
                coverage_.overlaps.push_back({row, otherRow, space_.exampleIn(*hidden)});
                return;
            }
        }
    }

private:
    void bury(int number, Coverage::Death cause, std::vector<int> earlier) {
        isDead_[number] = true;
        for (int& other : earlier)
            other -= space_.firstRow();
        coverage_.deadRows.push_back({number - space_.firstRow(), cause, std::move(earlier)});
    }

    const ConditionTable& table_;
    Space& space_;
    Coverage& coverage_;
    std::vector<bool> isDead_;
};

} // namespace

Coverage measureCoverage(const ConditionTable& table, long long work, const std::atomic<bool>* stop) {
    Coverage coverage;
    // Half each, so that a hard search for gaps still leaves the rows checked.
    Space forGaps(table, work / 2, stop);
    Space forRows = forGaps;
    findGaps(forGaps, coverage);
    RowChecker rows(table, forRows, coverage);
    while (coverage.rowsChecked < std::ssize(table.rows)) {
        rows.check(coverage.rowsChecked);
        if (forRows.isSpent())
            break;
        ++coverage.rowsChecked;
    }
    coverage.isComplete = !forGaps.isSpent() && !forRows.isSpent();
    return coverage;
}

} // namespace stirrup
