#include "app/devices/scan_codes.h"

namespace stirrup {

std::optional<Key> keyAtPcCode(unsigned code) {
    using enum Key;
    // clang-format off
    constexpr std::array keys{
        None, Escape, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Zero, Hyphen, Equals, BackSpace,
        Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Enter,
        LeftControl, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Tilde,
        LeftShift, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash, RightShift,
        Multiply, LeftAlt, SpaceBar, CapsLock, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, NumLock, ScrollLock,
        NumPadSeven, NumPadEight, NumPadNine, Subtract, NumPadFour, NumPadFive, NumPadSix, Add,
        NumPadOne, NumPadTwo, NumPadThree, NumPadZero, Decimal, None, None, None, F11, F12};
    // clang-format on
    static_assert(keys.size() == 89);
    return code < keys.size() && keys[code] != None ? std::optional(keys[code]) : std::nullopt;
}

} // namespace stirrup
