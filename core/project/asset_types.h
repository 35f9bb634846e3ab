#pragma once

#include "core/assets/catalog.h"
#include "core/assets/shape.h"

#include <memory>

namespace stirrup {

struct AssetType {
    const Shape* shape;
    std::string_view folder; ///< Where a new one goes.
    std::string_view prefix; ///< How its name starts, by Unreal's convention.

    /// Makes the type's struct from a canonical tree, and adds what its checks find. The result is safe to run
    /// whatever the tree holds: anything invalid has its default.
    std::shared_ptr<const void> (*load)(const Json& canonical, const Catalog& catalog, Diagnostics& diagnostics);

    std::string_view name() const { return shape->typeName; }
};

std::span<const AssetType> assetTypes();

/// By its name in any letter case, or null.
const AssetType* findAssetType(std::string_view name);

} // namespace stirrup
