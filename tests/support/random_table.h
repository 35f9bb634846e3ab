#pragma once

#include "core/tables/condition_table.h"
#include "tests/support/random.h"

namespace stirrup::test {

/// Up to four inputs of every kind, with ranges that end on whole numbers, some of them outside the input's own.
ConditionTable randomTable(Random& random, int mostRows);

/// Values for each input that include every different case for such a table.
std::vector<std::vector<double>> allConditions(const ConditionTable& table);

/// Straight from the spec's rules, with none of the product's reading of cells.
bool matchesByHand(const When& when, const ConditionTable& table, const std::vector<double>& values);
int firstMatchByHand(const ConditionTable& table, const std::vector<double>& values);

} // namespace stirrup::test
