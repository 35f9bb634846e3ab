#include "app/cli/valid_text.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"

#include <algorithm>

namespace stirrup {

std::string asValidText(const std::string& text) {
    const auto isBeyondAscii = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
    if (std::ranges::none_of(text, isBeyondAscii))
        return text;
    // Read as it would be in an asset.
    if (const ParsedJson read = parseJson(writeJsonLine(text)); read.tree && read.tree->isText())
        return read.tree->text();
    std::string plain = text;
    std::ranges::replace_if(plain, isBeyondAscii, '?');
    return plain;
}

} // namespace stirrup
