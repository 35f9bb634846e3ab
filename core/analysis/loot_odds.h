// The odds of an air drop's kinds of box. They are worked out, and not sampled.
#pragma once

#include "core/gameplay/air_drop.h"

namespace stirrup {

struct LootOdds {
    std::string kind;
    double ofBoxes = 0;
    double ofDrops = 0; ///< Those that have at least one.

    double share(Counted per) const { return per == Counted::box ? ofBoxes : ofDrops; }
};

/// For each kind that its contents or its loot name, in their order.
std::vector<LootOdds> oddsOf(const AirDrop& drop);

/// Within what rounding leaves.
bool meets(double share, const ScatterExpectation& expected);

/// What is wrong, if an expectation about a kind is missed.
std::optional<std::string> missOfOdds(const ScatterExpectation& expected, const AirDrop& drop);

} // namespace stirrup
