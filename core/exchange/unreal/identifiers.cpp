#include "core/exchange/unreal/identifiers.h"

#include "core/assets/names.h"
#include "core/assets/utf8.h"
#include <fmt/format.h>

namespace stirrup {

std::string toIdentifier(std::string_view name) {
    constexpr size_t longest = 60;
    std::string identifier;
    bool startsWord = true;
    bool isInLeadingCapitals = false;
    while (!name.empty() && identifier.size() < longest) {
        const char32_t c = takeCharacter(name).value_or(' ');
        const bool isUpper = c >= 'A' && c <= 'Z';
        const bool isLower = c >= 'a' && c <= 'z';
        if (isUpper || isLower) {
            isInLeadingCapitals = startsWord || (isInLeadingCapitals && isUpper);
            const char32_t first = startsWord || (isUpper && !isInLeadingCapitals) ? 'A' : 'a';
            identifier += static_cast<char>(first + c - (isUpper ? 'A' : 'a'));
        } else if (c >= '0' && c <= '9') {
            identifier += identifier.empty() ? "N" : "";
            identifier += static_cast<char>(c);
        } else if (c > 0x7F) {
            identifier += fmt::format("U{:04x}", static_cast<std::uint32_t>(c));
        }
        startsWord = !isUpper && !isLower;
    }
    return identifier.empty() ? "Unnamed" : identifier;
}

UniqueNames::UniqueNames(std::initializer_list<std::string_view> reserved) {
    for (const std::string_view name : reserved)
        taken_.insert(foldName(name));
}

std::string UniqueNames::claim(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(foldName(name)).second; ++number)
        name = fmt::format("{}_{}", wanted, number);
    return name;
}

} // namespace stirrup
