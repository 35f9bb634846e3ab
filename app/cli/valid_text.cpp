#include "app/cli/valid_text.h"

#include "core/assets/decoded_text.h"

namespace stirrup {

std::string asValidText(const std::string& text) {
    return decodeText(text).value_or(DecodedText{"(damaged text)"}).utf8;
}

} // namespace stirrup
