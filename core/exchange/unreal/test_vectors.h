#pragma once

#include "core/tables/table_index.h"
#include <set>

namespace stirrup {

/// Conditions, a value for each input, that test another implementation of the lookup: every combination of the
/// values that matter or, where those are too many, one that each row accepts and a fixed sample of the rest.
std::set<std::vector<double>> testVectorsOf(const ConditionTable& table, const TableIndex& index);

} // namespace stirrup
