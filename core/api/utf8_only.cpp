#include "core/assets/decoded_text.h"
#include "core/assets/utf8.h"

namespace stirrup {

std::optional<DecodedText> decodeText(std::string_view bytes) {
    const auto text = asUtf8(bytes);
    return text ? std::optional(DecodedText{std::string(*text)}) : std::nullopt;
}

} // namespace stirrup
