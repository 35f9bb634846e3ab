#include "core/assets/text_encoding.h"

#include <algorithm>
#include <array>

namespace stirrup {
namespace {

bool isSurrogate(char32_t c) {
    return c >= 0xD800 && c < 0xE000;
}

std::optional<DecodedText> decodeUtf16(std::string_view bytes, bool isBigEndian) {
    if (bytes.size() % 2 != 0)
        return std::nullopt;
    const auto unitAt = [&](size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return isBigEndian ? first << 8 | second : second << 8 | first;
    };
    DecodedText text;
    for (size_t i = 0; i < bytes.size(); i += 2) {
        char32_t c = unitAt(i);
        if (isSurrogate(c)) {
            i += 2;
            if (c >= 0xDC00 || i >= bytes.size() || (unitAt(i) & 0xFC00) != 0xDC00)
                return std::nullopt;
            c = 0x10000 + ((c & 0x3FF) << 10 | (unitAt(i) & 0x3FF));
        }
        if (c != 0xFEFF || i > 0)
            appendCharacter(text.utf8, c);
    }
    return text;
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty())
        if (!takeCharacter(bytes))
            return false;
    return true;
}

DecodedText decodeWindows1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F; the others equal their code points.
    constexpr std::array<char16_t, 32> special{0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
                                               0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
                                               0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                               0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    DecodedText text{.wasGuessed = true};
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        appendCharacter(text.utf8, byte >= 0x80 && byte < 0xA0 ? special[byte - 0x80] : byte);
    }
    return text;
}

} // namespace

std::optional<char32_t> takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    const size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < following)
        return std::nullopt;
    char32_t c = lead & (0x3F >> following);
    for (size_t i = 0; i < following; ++i) {
        if ((text[i] & 0xC0) != 0x80)
            return std::nullopt;
        c = c << 6 | (text[i] & 0x3F);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (c < smallest[following] || c > 0x10FFFF || isSurrogate(c))
        return std::nullopt;
    text.remove_prefix(following);
    return c;
}

void appendCharacter(std::string& utf8, char32_t character) {
    const int following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    utf8 += static_cast<char>(lead[following] | character >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        utf8 += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
}

int conflictMarkerLine(std::string_view text) {
    // Git's first and last, and Perforce's. A row of equals signs alone may be a sheet's ruler.
    constexpr std::array markers{"<<<<<<< ", "<<<<<<<\n", "<<<<<<<\r", ">>>>>>> ", ">>>> ORIGINAL", "==== THEIRS"};
    for (int line = 1; !text.empty(); ++line) {
        if (std::ranges::any_of(markers, [&](std::string_view marker) { return text.starts_with(marker); }))
            return line;
        size_t end = 0;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return 0;
}

std::optional<DecodedText> decodeText(std::string_view bytes) {
    // Our formats start with an ASCII character, so without a mark a zero byte gives the byte order away.
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0))
        return decodeUtf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0))
        return decodeUtf16(bytes, true);
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return isUtf8(bytes) ? DecodedText{std::string(bytes)} : decodeWindows1252(bytes);
}

} // namespace stirrup
