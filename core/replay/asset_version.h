#pragma once

#include "core/project/asset_file.h"

namespace stirrup {

/// One version of an asset, as the numbers in which it differs from an earlier file. A drag makes thousands.
struct AssetVersion {
    struct Change {
        std::string pointer;
        std::optional<double> number; ///< Without it, the field is not set.

        bool operator==(const Change&) const = default;
    };

    AssetFilePtr base;
    std::vector<Change> changes;

    AssetFilePtr file() const;
    /// Without its base's.
    size_t bytes() const;
};

/// Null is an asset that is not there.
using AssetVersionPtr = std::shared_ptr<const AssetVersion>;

/// Null unless the two differ in a few numbers, and in nothing else.
AssetVersionPtr asChangesTo(const AssetFilePtr& base, const AssetFile& file);

} // namespace stirrup
