#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

/// Takes one character off the front of non-empty `text`. Gives nothing, and takes one byte, if it is not UTF-8.
std::optional<char32_t> takeCharacter(std::string_view& text);
void appendCharacter(std::string& utf8, char32_t character);

/// Without its byte order mark. Nothing if it is not UTF-8, or has zero bytes as UTF-16 does.
std::optional<std::string_view> asUtf8(std::string_view bytes);

} // namespace stirrup
