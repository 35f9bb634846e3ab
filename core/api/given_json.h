#pragma once

#include "core/api/loaded_bundle.h"

namespace stirrup::api {

/// Both throw a Failure that calls it `what`.
Json parseGiven(std::string_view text, std::string_view what);
/// Against the bundle's names. What a designer would only be warned of, such as a misspelt field, is refused.
Asset compileGiven(Json tree, std::string_view what, const LoadedBundle& bundle);

} // namespace stirrup::api
