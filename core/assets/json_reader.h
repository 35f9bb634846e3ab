#pragma once

#include "core/assets/diagnostic.h"
#include "core/assets/json.h"

#include <optional>

namespace stirrup {

inline constexpr size_t mostBytesInFile = size_t{32} * 1024 * 1024;
inline constexpr int mostValuesInFile = 2'000'000;
inline constexpr int mostNesting = 64;

/// Those of an asset. A bundle holds many, and lifts them.
struct JsonLimits {
    size_t bytes = mostBytesInFile;
    long long values = mostValuesInFile;
    size_t nesting = mostNesting;
};

struct ParsedJson {
    /// Missing if the text is not JSON. A tree with a duplicate field is given, with an error.
    std::optional<Json> tree;
    bool hadComments = false;
    /// Their `file` is left for the caller to fill in.
    Diagnostics diagnostics;
};

/// Reads JSON as people save it: UTF-8 or UTF-16, any line ends, comments and trailing commas.
ParsedJson parseJson(std::string_view bytes, const JsonLimits& limits = {});

} // namespace stirrup
