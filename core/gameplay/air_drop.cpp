#include "core/gameplay/air_drop.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/math/functions.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

double totalWeight(std::span<const Loot> loot) {
    double sum = 0;
    for (const Loot& entry : loot)
        sum += entry.weight;
    return sum;
}

const std::string& declaredSpelling(const std::string& kind, const std::vector<Supply>& supplies) {
    static const std::array<std::string, 2> builtIn{"ammo", "health"};
    if (const int own = indexOfName(supplies, kind, &Supply::name); own >= 0)
        return supplies[own].name;
    const int index = indexOfName(builtIn, kind);
    return index >= 0 ? builtIn[index] : kind;
}

void checkKinds(const AirDrop& drop, Checker& checker) {
    const std::vector<std::string_view> kinds = drop.kinds();
    const auto isKnown = [&](const std::string& kind, const std::string& place, std::string_view consequence) {
        if (kind.empty() || indexOfName(kinds, kind) >= 0)
            return true;
        checker.warning(place, "unknown-value",
                        fmt::format("there is no kind of box named {}, so {}.{}", inQuotes(kind), consequence,
                                    suggestOrList(kind, kinds)));
        return false;
    };
    for (int slot = 0; slot < drop.fixedCount(); ++slot)
        if (!isKnown(drop.contents[slot], "contents", "it gives nothing"))
            break;
    for (size_t index = 0; index < drop.loot.size(); ++index)
        isKnown(drop.loot[index].kind, fmt::format("loot/{}/kind", index), "it gives nothing");
}

} // namespace

void Supply::check(Checker& checker) const {
    if (attribute.name.empty() != (amount == 0))
        checker.warning(amount == 0 ? "amount" : "attribute", "missing-field",
                        "a supply needs both an attribute and an amount to add to one. Set both, or neither.");
}

void ScatterExpectation::check(Checker& checker) const {
    if (region.empty() == kind.empty())
        checker.error("region", region.empty() ? "missing-field" : "unclear-expectation",
                      "an expectation is about a region or about a kind of box. Give exactly one of the two.");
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

const std::string& AirDrop::kindIn(int slot, long long seed, int lot) const {
    static const std::string none;
    if (slot < 0)
        return none;
    if (slot < std::ssize(contents))
        return declaredSpelling(contents[slot], supplies);
    double drawn =
        RandomStream(seed, "loot", lot * static_cast<long long>(mostSlots) + slot).between(0, totalWeight(loot));
    const std::string* kind = &none;
    for (auto entry = loot.begin(); entry != loot.end() && drawn >= 0; drawn -= entry++->weight)
        if (entry->weight > 0)
            kind = &entry->kind;
    return declaredSpelling(*kind, supplies);
}

std::vector<std::string_view> AirDrop::kinds() const {
    std::vector<std::string_view> all = namesIn(supplies, &Supply::name);
    for (const std::string_view builtIn : {"ammo", "health"})
        if (indexOfName(all, builtIn) < 0)
            all.push_back(builtIn);
    return all;
}

Supply AirDrop::supplyOf(std::string_view kind) const {
    if (const int own = indexOfName(supplies, kind, &Supply::name); own >= 0)
        return supplies[own];
    if (sameName(kind, "ammo"))
        return {"ammo", ammoPerBox, 0, "#e6b33a"};
    return sameName(kind, "health") ? Supply{"health", 0, healthPerBox, "#3fbf6a"} : Supply{std::string(kind)};
}

void AirDrop::check(Checker& checker) const {
    checker.inOrder("minLaunchSpeed", minLaunchSpeed, "maxLaunchSpeed", maxLaunchSpeed);
    checker.inOrder("minUpwardStrength", minUpwardStrength, "maxUpwardStrength", maxUpwardStrength);
    checkKinds(*this, checker);
    if (!loot.empty() && totalWeight(loot) == 0)
        checker.error(
            "loot", "no-weight",
            "the weights of its loot add up to zero, so nothing can be drawn. Give one of them a weight above 0.");
    else if (!loot.empty() && fixedCount() == slotCount)
        checker.warning("loot", "unused-loot",
                        "its contents fill every slot, so its loot is never drawn. Raise slots, or shorten contents.");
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
