#include "core/assets/utf8.h"

#include <array>

#include <utf8proc.h>

namespace stirrup {

std::optional<char32_t> takeCharacter(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? std::optional<char32_t>(character) : std::nullopt;
}

void appendCharacter(std::string& utf8, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    utf8.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::optional<std::string_view> asUtf8(std::string_view bytes) {
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    for (std::string_view rest = bytes; !rest.empty();)
        if (takeCharacter(rest).value_or(0) == 0)
            return std::nullopt;
    return bytes;
}

} // namespace stirrup
