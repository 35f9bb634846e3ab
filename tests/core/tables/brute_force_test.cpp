#include "core/tables/coverage.h"
#include "core/tables/coverage_map.h"
#include "core/tables/table_index.h"
#include "tests/support/property.h"
#include "tests/support/random_table.h"
#include <set>

namespace stirrup::test {

namespace {

ConditionTable anyTable(int mostRows) {
    Random random(static_cast<unsigned>(anyInt(0, 1'000'000'000)));
    return randomTable(random, mostRows);
}

bool isPossible(const ConditionTable& table, const std::vector<double>& values) {
    return std::ranges::none_of(table.impossible,
                                [&](const When& when) { return !when.empty() && matchesByHand(when, table, values); });
}

bool isIn(const Pattern& pattern, const ConditionTable& table, const std::vector<double>& values) {
    for (size_t i = 0; i < values.size(); ++i)
        if (!pattern[i].accepts(std::clamp(values[i], table.inputs[i].lowest(), table.inputs[i].highest())))
            return false;
    return true;
}

TEST(TablesAgainstBruteForce, BothKindsOfIndexGiveTheFirstMatch) {
    checkProperty(400, [] {
        const ConditionTable table = anyTable(anyOf(std::array{3, 12, 150}));
        const TableIndex dense(table);
        const TableIndex bitsets(table, 0);
        for (std::vector<double> values : allConditions(table)) {
            // On each end of a range, and the least bit under it.
            for (int pass = 0; pass < 2; ++pass) {
                const int expected = firstMatchByHand(table, values);
                RC_ASSERT(dense.lookUp(values) == expected);
                RC_ASSERT(bitsets.lookUp(values) == expected);
                for (size_t i = 0; i < values.size(); ++i)
                    if (table.inputs[i].kind == InputKind::number)
                        values[i] = std::nextafter(values[i], -100);
            }
        }
    });
}

TEST(TablesAgainstBruteForce, GapsAreRealAndNoneIsMissed) {
    checkProperty(600, [] {
        const ConditionTable table = anyTable(14);
        const Coverage coverage = measureCoverage(table);
        RC_ASSERT(coverage.isComplete);
        for (const Coverage::Gap& gap : coverage.gaps)
            RC_ASSERT((firstMatchByHand(table, gap.example) == -1 && isPossible(table, gap.example)));
        for (const std::vector<double>& values : allConditions(table)) {
            const bool isListed = std::ranges::any_of(
                coverage.gaps, [&](const Coverage::Gap& gap) { return isIn(gap.pattern, table, values); });
            if (firstMatchByHand(table, values) >= 0)
                RC_ASSERT(!isListed);
            else if (isPossible(table, values))
                RC_ASSERT((isListed || coverage.hasMoreGaps));
        }
    });
}

TEST(TablesAgainstBruteForce, DeadRowsAndOverlapsAreExactlyThoseThatAre) {
    checkProperty(600, [] {
        const ConditionTable table = anyTable(14);
        std::set<int> winners;
        std::set<int> hidden;
        for (const std::vector<double>& values : allConditions(table)) {
            const int winner = isPossible(table, values) ? firstMatchByHand(table, values) : -1;
            winners.insert(winner);
            for (int row = winner + 1; winner >= 0 && row < std::ssize(table.rows); ++row)
                if (table.rows[row].section != table.rows[winner].section &&
                    matchesByHand(table.rows[row].when, table, values))
                    hidden.insert(row);
        }
        const Coverage coverage = measureCoverage(table);
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            RC_ASSERT(std::ranges::count(coverage.deadRows, row, &Coverage::DeadRow::row) ==
                      (winners.contains(row) ? 0 : 1));
            RC_ASSERT(std::ranges::count(coverage.overlaps, row, &Coverage::Overlap::row) ==
                      (winners.contains(row) && hidden.contains(row) ? 1 : 0));
        }
    });
}

TEST(TablesAgainstBruteForce, TheMapGivesEachSquaresOwnersAndGap) {
    checkProperty(200, [] {
        const ConditionTable table = anyTable(6);
        const auto all = allConditions(table);
        for (const CoverageMap::Square& square :
             mapCoverage(table, 0, static_cast<int>(table.inputs.size()) - 1, {}).squares) {
            std::set<int> owners;
            for (const std::vector<double>& values : all)
                if (isIn(square.pattern, table, values) && isPossible(table, values))
                    owners.insert(firstMatchByHand(table, values));
            RC_ASSERT(square.gap.has_value() == (owners.erase(-1) > 0));
            RC_ASSERT(square.owners == std::vector(owners.begin(), owners.end()));
        }
    });
}

} // namespace

} // namespace stirrup::test
