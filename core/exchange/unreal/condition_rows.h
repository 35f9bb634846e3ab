// A condition table as a DataTable, with its lookup and the test vectors for that.
#pragma once

#include "core/exchange/unreal/asset_rows.h"

namespace stirrup {

struct ConditionRows {
    DataTable table;
    DataTable testVectors;
    /// The function in the header that looks a row up.
    std::string lookup;
};

/// Gives nothing, and reports why, for a table with an enum that Unreal cannot hold.
std::optional<ConditionRows> conditionRowsOf(const Asset& asset, const Project& project, const Placements& places,
                                             RowHeader& header, Diagnostics& report);

} // namespace stirrup
