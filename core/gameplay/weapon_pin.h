// The figures that a weapon's values add up to, and pinning one as a test. core/analysis works them out.
#pragma once

#include "core/movement/feel_pin.h"

namespace stirrup {

enum class WeaponFigure { timeToKill, roundsToKill, damageWhileFiring, damageWithReloads };

constexpr auto choicesOf(WeaponFigure) {
    return std::to_array<Choice>({
        {"kill.time", "From the first round to the hit that kills the project's character, in s"},
        {"kill.rounds", "The rounds that this takes"},
        {"damage.whileFiring", "The damage in a second of firing"},
        {"damage.withReloads", "The damage in a second, over a magazine and its reload"},
    });
}

struct WeaponPin : FigureLimits {
    WeaponFigure figure = WeaponFigure::timeToKill;
    double distance = 0;
    bool aiming = false;

    static constexpr auto fields = FieldList{
        field("figure", &WeaponPin::figure, "What is measured").required().headline(),
        FigureLimits::fields,
        field("distance", &WeaponPin::distance, "How far off the target is").centimetres().between(0, 1e6).step(10),
        field("aiming", &WeaponPin::aiming, "Uses the spread while aiming"),
    };
};

} // namespace stirrup
