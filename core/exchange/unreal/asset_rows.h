// DataTables whose columns come from field descriptions.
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

/// Its struct is named after `stem`. The rows are named records of that shape.
DataTable tableOfRecords(const std::string& stem, const Shape& shape, const Json::Object& rows,
                         const Placements& places, RowHeader& header);

/// Empty for an asset that has no place in Unreal.
std::string softPathOf(const std::string& name, const Placements& places);

} // namespace stirrup
