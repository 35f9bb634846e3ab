#pragma once

#include "core/assets/catalog.h"

#include <map>

namespace stirrup {

/// JSON Schemas (draft 7) by file name: one for each type of asset, and asset.schema.json, which picks among them by
/// "type". They describe canonical spelling, and suggest the catalog's names for references without insisting on them.
std::map<std::string, std::string> writeSchemas(const Catalog& catalog);

} // namespace stirrup
