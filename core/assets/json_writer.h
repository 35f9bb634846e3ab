#pragma once

#include "core/assets/json.h"

namespace stirrup {

/// The layout of an asset file, made for small diffs: a line for each top-level field, and a line for each
/// record in a list. Adding a field to a record therefore changes one line. Ends with a newline.
std::string writeJson(const Json& tree);

/// The value on one line, without a newline.
std::string writeJsonLine(const Json& value);

/// The shortest text that reads back as the same double.
std::string writeNumber(double number);

} // namespace stirrup
