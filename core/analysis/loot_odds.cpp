#include "core/analysis/loot_odds.h"

#include "core/assets/names.h"
#include "core/math/functions.h"

#include <fmt/format.h>

namespace stirrup {

std::vector<LootOdds> oddsOf(const AirDrop& drop) {
    struct Tally {
        std::string kind;
        int fixed = 0;
        double weight = 0;
    };
    std::vector<Tally> tallies;
    const auto tallyOf = [&](const std::string& kind) -> Tally& {
        const int known = indexOfName(tallies, kind, &Tally::kind);
        return known >= 0 ? tallies[known] : tallies.emplace_back(Tally{drop.supplyOf(kind).name});
    };
    for (int slot = 0; slot < drop.fixedCount(); ++slot)
        ++tallyOf(drop.contents[slot]).fixed;
    double total = 0;
    for (const Loot& entry : drop.loot) {
        tallyOf(entry.kind).weight += entry.weight;
        total += entry.weight;
    }

    const int draws = drop.boxCount() - drop.fixedCount();
    std::vector<LootOdds> odds;
    for (const Tally& tally : tallies) {
        const double perDraw = total > 0 ? tally.weight / total : 0;
        odds.push_back({tally.kind, (tally.fixed + perDraw * draws) / std::max(drop.boxCount(), 1),
                        tally.fixed > 0 ? 1 : 1 - math::pow(1 - perDraw, draws)});
    }
    return odds;
}

bool meets(double share, const ScatterExpectation& expected) {
    constexpr double rounding = 1e-9;
    return share >= expected.atLeast - rounding && share <= expected.atMost + rounding;
}

std::optional<std::string> missOfOdds(const ScatterExpectation& expected, const AirDrop& drop) {
    const std::vector<LootOdds> odds = oddsOf(drop);
    const int index = indexOfName(odds, expected.kind, &LootOdds::kind);
    if (const std::vector<std::string_view> kinds = drop.kinds(); index < 0 && indexOfName(kinds, expected.kind) < 0)
        return fmt::format("there is no kind of box named {}.{}", inQuotes(expected.kind),
                           suggestOrList(expected.kind, kinds));
    const double share = index >= 0 ? odds[index].share(expected.per) : 0;
    if (meets(share, expected))
        return std::nullopt;
    const bool isTooRare = share < expected.atLeast;
    return fmt::format("{:.4g}% of {} {}, but at {} {:.4g}% should.", share * 100,
                       expected.per == Counted::box ? "boxes are" : "drops have", expected.kind,
                       isTooRare ? "least" : "most", (isTooRare ? expected.atLeast : expected.atMost) * 100);
}

} // namespace stirrup
