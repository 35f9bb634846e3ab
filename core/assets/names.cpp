#include "core/assets/names.h"

#include "core/assets/ascii.h"
#include "core/assets/name_id.h"
#include "core/assets/utf8.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

namespace stirrup {
namespace {

constexpr size_t longestCompared = 80;

bool isSpace(char32_t c) {
    return c <= ' ' || c == 0xA0 || c == 0x200B || c == 0x202F || c == 0x3000 || c == 0xFEFF;
}

/// Chinese and Japanese keyboards type ASCII at full width. The rest of Unicode's compatibility forms stay apart, or
/// 10² would be 102.
utf8proc_int32_t atHalfWidth(utf8proc_int32_t character, void*) {
    return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

/// Writes the characters of the folded name if they fit. Returns how many there are, or below 0 if it is not UTF-8.
utf8proc_ssize_t foldInto(std::span<utf8proc_int32_t> characters, std::string_view name) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    return utf8proc_decompose_custom(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                                     characters.data(), std::ssize(characters), options, atHalfWidth, nullptr);
}

/// Insertions, deletions, substitutions and swaps of neighbours.
size_t editDistance(std::string_view a, std::string_view b) {
    a = a.substr(0, longestCompared);
    b = b.substr(0, longestCompared);
    std::vector<size_t> older(b.size() + 1), last(b.size() + 1), row(b.size() + 1);
    std::iota(last.begin(), last.end(), size_t{0});
    for (size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older.swap(last);
        last.swap(row);
    }
    return last.back();
}

} // namespace

std::string foldName(std::string_view name) {
    std::array<utf8proc_int32_t, 64> usual; // So that a tick which looks up a short name allocates nothing.
    std::vector<utf8proc_int32_t> longer;
    std::span<utf8proc_int32_t> characters = usual;
    const auto count = foldInto(characters, name);
    if (count < 0)
        return std::string(name);
    if (count > std::ssize(characters)) {
        longer.resize(count);
        foldInto(characters = longer, name);
    }
    std::string folded;
    for (const char32_t c : characters.first(count))
        if (!isSpace(c))
            appendCharacter(folded, c);
    return folded;
}

bool sameName(std::string_view a, std::string_view b) {
    return a == b || foldName(a) == foldName(b);
}

bool namesClash(std::string_view a, std::string_view b) {
    return idOf(a) == idOf(b);
}

std::string_view trim(std::string_view text) {
    const char* first = nullptr;
    const char* last = nullptr;
    while (!text.empty()) {
        const char* at = text.data();
        if (!isSpace(takeCharacter(text).value_or(0xFFFD))) {
            first = first ? first : at;
            last = text.data();
        }
    }
    return first ? std::string_view(first, last) : std::string_view();
}

std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates) {
    const std::string folded = foldName(name);
    std::string_view nearest;
    size_t best = SIZE_MAX;
    for (const std::string_view candidate : candidates) {
        const std::string other = foldName(candidate);
        // "Space" is nearer to "SpaceBar" than its three missing letters say.
        const bool isPart = folded.size() >= 3 && other.find(folded) != std::string::npos;
        const size_t edits = editDistance(folded, other);
        if (const size_t cost = isPart ? edits : edits * 3; cost < best) {
            best = cost;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates) {
    const std::string_view nearest = nearestName(name, candidates);
    const std::string folded = foldName(name);
    const std::string other = foldName(nearest);
    const bool isClose = editDistance(folded, other) <= std::max<size_t>(1, folded.size() / 3) ||
                         (folded.size() >= 3 && other.find(folded) != std::string::npos);
    return !nearest.empty() && isClose ? " Did you mean " + inQuotes(nearest) + "?" : "";
}

std::string suggestOrList(std::string_view name, std::span<const std::string_view> known) {
    constexpr size_t mostListed = 24;
    if (std::string suggestion = didYouMean(name, known); !suggestion.empty() || known.empty())
        return suggestion;
    if (known.size() > mostListed)
        return fmt::format(" The nearest is {}.", inQuotes(nearestName(name, known)));
    return fmt::format(" Use one of: {}.", fmt::join(known, ", "));
}

std::string displayName(std::string_view identifier) {
    std::string label;
    for (size_t i = 0; i < identifier.size(); ++i) {
        const char c = identifier[i];
        const char before = i > 0 ? identifier[i - 1] : ' ';
        const bool wordFollows = i + 1 < identifier.size() && isLower(identifier[i + 1]);
        if ((isLower(before) && (isUpper(c) || isDigit(c))) || (isUpper(before) && isUpper(c) && wordFollows))
            label += ' ';
        if (c == '_' || (c == '.' && wordFollows)) {
            label += ' ';
            continue;
        }
        const bool startsWord = i == 0 || isDigit(before) || before == '.';
        label += startsWord && isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return label;
}

std::string inQuotes(std::string_view text) {
    std::string result = "\"";
    while (!text.empty() && result.size() < longestCompared) {
        const char32_t c = takeCharacter(text).value_or(0xFFFD);
        appendCharacter(result, c < ' ' ? ' ' : c);
    }
    return result + (text.empty() ? "\"" : "...\"");
}

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, value);
    return read.ec == std::errc{} && read.ptr == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace stirrup
