#pragma once

#include "core/assets/fields.h"

namespace stirrup {

/// Each is a file of resources/figures.
enum class WeaponLook { rifle, shotgun, pistol, bow };

constexpr auto choicesOf(WeaponLook) {
    return std::to_array<Choice>({
        {"rifle", "A long barrel and a magazine"},
        {"shotgun", "Two short barrels"},
        {"pistol", "A revolver"},
        {"bow", "A bow with an arrow on its string"},
    });
}

} // namespace stirrup
