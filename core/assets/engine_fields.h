// The help of the fields by which an imported asset stays tied to the engine's.
#pragma once

#include <string_view>

namespace stirrup {

inline constexpr std::string_view enginePathHelp = "The package that it was imported from, such as /Game/Input/IA_Jump";
inline constexpr std::string_view engineFingerprintHelp =
    "What it held when it was imported, by which a later change on either side is noticed. Leave it as it is";

inline constexpr std::string_view importFingerprintHelp =
    "A hash of all that it held when it was imported, which tells whether it was edited since";

} // namespace stirrup
