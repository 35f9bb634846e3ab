#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

struct DecodedText {
    std::string utf8;
    /// The bytes were not Unicode, and were read as Windows-1252.
    bool wasGuessed = false;
};

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Gives nothing for damaged UTF-16.
std::optional<DecodedText> decodeText(std::string_view bytes);

/// The line of the first mark that version control left of a conflict, or 0.
int conflictMarkerLine(std::string_view text);
inline constexpr const char* conflictMarkerMessage =
    "the file has merge-conflict markers. Resolve the conflict in your version control tool.";

/// Takes one character off the front of non-empty `text`. Gives nothing, and takes one byte, if it is not UTF-8.
std::optional<char32_t> takeCharacter(std::string_view& text);
void appendCharacter(std::string& utf8, char32_t character);

} // namespace stirrup
