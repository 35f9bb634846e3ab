#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

struct DecodedText {
    std::string utf8;
    /// If the bytes were not Unicode and no one had named their encoding: a warning that says what was assumed.
    std::string assumption;
};

/// Nothing if the bytes are not text, or are damaged. The tools link core/text's, which reads any encoding. The runtime
/// library has its own, which reads only UTF-8, so that a game needs no tables of encodings.
std::optional<DecodedText> decodeText(std::string_view bytes);

} // namespace stirrup
