#include "core/gameplay/air_drop.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/math/functions.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

void ScatterExpectation::check(Checker& checker) const {
    checker.inOrder("atLeast", atLeast, "atMost", atMost);
    if (atLeast == 0 && atMost == 1)
        checker.warning("atLeast", "empty-expectation", "every share meets it. Give atLeast or atMost.");
}

Vec3 AirDrop::offsetOf(int slot) const {
    if (slot < std::ssize(slotOffsets))
        return slotOffsets[slot];
    // In layers of up to four by four.
    int side = 1;
    while (side < 4 && side * side < boxCount())
        ++side;
    const auto along = [&](int place, double room) { return (place + 0.5 - side / 2.0) * room / side * 0.9; };
    const int layer = slot / (side * side);
    return {along(slot % side, size.x), along(slot / side % side, size.y),
            baseHeight() + 0.1 + boxRadius * (1 + 2 * layer)};
}

Supply AirDrop::supplyIn(int slot) const {
    const std::string_view kind = slot < std::ssize(contents) ? std::string_view(contents[slot]) : "";
    if (const int own = indexOfName(supplies, kind, &Supply::name); own >= 0)
        return supplies[own];
    if (sameName(kind, "ammo"))
        return {"ammo", ammoPerBox, 0, "#e6b33a"};
    return sameName(kind, "health") ? Supply{"health", 0, healthPerBox, "#3fbf6a"} : Supply{std::string(kind)};
}

void AirDrop::check(Checker& checker) const {
    checker.inOrder("minLaunchSpeed", minLaunchSpeed, "maxLaunchSpeed", maxLaunchSpeed);
    checker.inOrder("minUpwardStrength", minUpwardStrength, "maxUpwardStrength", maxUpwardStrength);
    std::vector<std::string_view> kinds = namesIn(supplies, &Supply::name);
    kinds.insert(kinds.end(), {"ammo", "health"});
    for (int slot = 0; slot < boxCount(); ++slot)
        if (indexOfName(kinds, contents[slot]) < 0)
            return checker.warning("contents", "unknown-value",
                                   fmt::format("there is no kind of box named {}, so it gives nothing.{}",
                                               inQuotes(contents[slot]), suggestOrList(contents[slot], kinds)));
    if (std::ssize(contents) > slotCount)
        checker.info("slots", "unused-contents",
                     fmt::format("it carries only the first {} of its {} contents. Raise slots to carry more.",
                                 slotCount, contents.size()));
}

Vec3 drawLaunch(const AirDrop& drop, RandomStream& random) {
    const Vec3 any = math::viewDirection(random.between(0, 360), 0);
    const Vec3 biased =
        unit(Vec3(drop.directionBias, 0) + any * (drop.randomCircleRadius * std::sqrt(random.between(0, 1))));
    const double sideways = random.between(drop.minLaunchSpeed, drop.maxLaunchSpeed);
    const double upward = random.between(drop.minUpwardStrength, drop.maxUpwardStrength);
    return (isZero(biased) ? any : biased) * sideways + worldUp * upward;
}

} // namespace stirrup
