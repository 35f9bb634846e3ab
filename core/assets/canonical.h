#pragma once

#include "core/assets/catalog.h"
#include "core/assets/shape.h"

#include <optional>

namespace stirrup {

/// The newest version of the asset format that this release reads, and the one that it writes.
inline constexpr int formatVersion = 1;

/// A place where an asset names another.
struct Reference {
    std::string pointer;
    std::string name;
    std::string sectionPointer; ///< Of the field that names a section of it, if there is such a field.
};

struct CanonicalAsset {
    /// Names in their proper spelling, fields in order, defaults left out. Nothing else is dropped:
    /// unknown fields follow the known ones, and invalid values stay, marked as rejected.
    Json tree;
    std::vector<Reference> references;
    /// Their `file` is left for the caller to fill in.
    Diagnostics diagnostics;
};

/// Checks an asset's tree against its shape, and gives it its one canonical form.
CanonicalAsset canonicalize(const Json& tree, const Shape& shape, const Catalog& catalog);

/// A value as a message names it.
std::string describeValue(const Json& value);

// A value as people write it, also in quotes.
std::optional<bool> asBoolean(const Json& value);
std::optional<double> asNumber(const Json& value);

/// The names that an asset had before it was renamed.
std::vector<std::string> formerNamesOf(const Json& tree);

} // namespace stirrup
