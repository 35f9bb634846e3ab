// Unlike <cctype>'s, these do not depend on the locale.
#pragma once

namespace stirrup {

constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

} // namespace stirrup
