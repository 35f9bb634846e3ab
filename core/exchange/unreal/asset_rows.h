// DataTables with a row for each asset of a type, whose columns come from the type's field descriptions.
#pragma once

#include "core/exchange/unreal/data_table.h"
#include "core/exchange/unreal/placement.h"

namespace stirrup {

/// The header that is being written.
struct RowHeader {
    std::string code;
    /// Without their F or E, since Unreal's reflection drops that.
    UniqueNames typeNames;
};

/// A mount's, an air drop's, a weapon's or a character's. For montages, it has a row for each section.
DataTable tableOfAssets(const AssetType& type, const Project& project, const Placements& places, RowHeader& header);

/// Empty for an asset that has no place in Unreal.
std::string softPathOf(const std::string& name, const Placements& places);

} // namespace stirrup
