#pragma once

#include <cstdint>
#include <string_view>

namespace stirrup {

using NameId = std::uint64_t;

/// The number that stands for a name in a game: 64-bit FNV-1a, without spaces and with A to Z in lower case. Games have
/// these compiled in, so it can never change.
constexpr NameId idOf(std::string_view name) {
    NameId id = 0xcbf29ce484222325;
    for (const unsigned char c : name)
        if (c != ' ')
            id = (id ^ static_cast<NameId>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c)) * 0x100000001b3;
    return id;
}

} // namespace stirrup
