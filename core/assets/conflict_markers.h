#pragma once

#include <string_view>

namespace stirrup {

/// The line of the first mark that version control left of a conflict, or 0.
int conflictMarkerLine(std::string_view text);
inline constexpr const char* conflictMarkerMessage =
    "the file has merge-conflict markers. Resolve the conflict in your version control tool.";

} // namespace stirrup
