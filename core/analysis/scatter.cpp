#include "core/analysis/scatter.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/sim/drops.h"
#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

constexpr double tickLength = 1.0 / 60;

/// Whether the box's centre is within it, give or take its radius in height.
bool holds(const OrientedBox& volume, const Vec3& center, double radius) {
    return Bounds::around(volume.toLocal(center), worldUp * radius).overlaps(volume.local);
}

void locate(ScatteredBox& box, const ScatterSite& site) {
    const Stage& stage = *site.stage;
    box.isInWater = std::ranges::any_of(
        stage.waters, [&](const OrientedBox& water) { return holds(water, box.rest, site.asset.boxRadius); });
    for (const int region : stage.regions)
        if (holds(stage.placed[region].extent, box.rest, site.asset.boxRadius))
            box.regions.push_back(region);
}

template <class Counts>
Share shareOf(std::span<const ScatteredBox> boxes, Counts counts) {
    std::set<int> runs;
    std::set<int> spoiled;
    double counted = 0;
    for (const ScatteredBox& box : boxes) {
        runs.insert(box.run);
        if (counts(box))
            ++counted;
        else
            spoiled.insert(box.run);
    }
    const auto total = static_cast<double>(runs.size());
    return boxes.empty() ? Share{}
                         : Share{counted / static_cast<double>(boxes.size()),
                                 (total - static_cast<double>(spoiled.size())) / total};
}

double quantile(std::vector<double>& values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

std::optional<std::string> missOf(const ScatterExpectation& expected, const ScatterSummary& summary) {
    const auto names = namesIn(summary.regions, &std::pair<std::string, Share>::first);
    const int region = indexOfName(names, expected.region);
    if (region < 0)
        return fmt::format("the level has no region named {}.{}", inQuotes(expected.region),
                           names.empty() ? " Add one to it." : suggestOrList(expected.region, names));
    const Share& share = summary.regions[region].second;
    const double actual = expected.per == Counted::box ? share.ofBoxes : share.ofDrops;
    if (actual >= expected.atLeast && actual <= expected.atMost)
        return std::nullopt;
    return fmt::format("{:.4g}% of {} stay in {}, but at {} {:.4g}% should.", actual * 100,
                       expected.per == Counted::box ? "boxes" : "whole drops", names[region],
                       actual < expected.atLeast ? "least" : "most",
                       (actual < expected.atLeast ? expected.atLeast : expected.atMost) * 100);
}

} // namespace

ScatterSite flatSite(const AirDrop& asset) {
    return {asset, std::make_shared<Stage>()};
}

std::vector<ScatterSite> sitesIn(const Definitions& definitions, int asset) {
    std::vector<ScatterSite> sites;
    for (const AirDropObject& object : definitions.stage->drops)
        if (Drop drop = dropFor(object, *definitions.rules); drop.asset == asset && settle(drop, *definitions.stage))
            sites.push_back({definitions.rules->airDropAt(asset), definitions.stage, std::move(drop)});
    return sites;
}

std::vector<ScatteredBox> scatter(const ScatterSite& site, int run, bool keepsPaths, const std::atomic<bool>* stop) {
    Drop drop = site.drop.value_or(Drop{});
    drop.explosions = run;
    explode(drop, site.asset, site.seed);
    const Scene base({bodyOf(drop, site.asset)});

    std::vector<ScatteredBox> scattered;
    for (SupplyBox& box : drop.boxes) {
        if (!site.drop)
            box.position = worldUp * (site.asset.boxRadius + 1e-3);
        ScatteredBox& result = scattered.emplace_back(ScatteredBox{run, box.slot, box.position, box.velocity});
        double time = 0;
        for (int tick = 1; box.phase == SupplyBox::Phase::flying && !(stop && *stop); ++tick) {
            if (keepsPaths)
                result.path.push_back(box.position);
            time = tick * tickLength;
            stepBox(box, site.asset, {site.stage->scene, time, {}, site.drop ? &base : nullptr}, site.stage->killHeight,
                    tickLength);
        }
        result.rest = centerOf(box, site.stage->scene, time);
        result.time = box.flightTime;
        result.isOffMap = box.phase == SupplyBox::Phase::lost;
        if (keepsPaths)
            result.path.push_back(result.rest);
        if (!result.isOffMap)
            locate(result, site);
    }
    return scattered;
}

ScatterSummary summarize(std::span<const ScatteredBox> boxes, const ScatterSite& site) {
    std::vector<double> distances;
    std::vector<double> times;
    for (const ScatteredBox& box : boxes) {
        if (!box.isOffMap) {
            distances.push_back(length(horizontal(box.rest - site.origin())));
            times.push_back(box.time);
        }
    }
    ScatterSummary summary{quantile(distances, 0.5), quantile(distances, 0.95), quantile(times, 0.5),
                           quantile(times, 1)};
    // Regions of one name count as one, so that an area can have any shape.
    const auto nameOfObject = [&](int object) -> const std::string& {
        return baseOf(site.stage->level->objects[object]).name;
    };
    for (const int region : site.stage->regions) {
        const std::string& name = nameOfObject(region);
        if (!name.empty() && indexOfName(summary.regions, name, &std::pair<std::string, Share>::first) < 0)
            summary.regions.emplace_back(name, shareOf(boxes, [&](const ScatteredBox& box) {
                                             return std::ranges::any_of(box.regions, [&](int one) {
                                                 return one == region || sameName(nameOfObject(one), name);
                                             });
                                         }));
    }
    const auto anyWith = [&](bool ScatteredBox::*flag) {
        const Share without = shareOf(boxes, [&](const ScatteredBox& box) { return !(box.*flag); });
        return boxes.empty() ? Share{} : Share{1 - without.ofBoxes, 1 - without.ofDrops};
    };
    summary.inWater = anyWith(&ScatteredBox::isInWater);
    summary.offMap = anyWith(&ScatteredBox::isOffMap);
    return summary;
}

Diagnostics checkScatter(const Project& project, const Asset& airDrop, const std::atomic<bool>* stop) {
    Diagnostics misses;
    std::map<std::string, std::vector<std::pair<std::string, ScatterSummary>>> byLevel;
    const std::vector<ScatterExpectation>& expect = airDrop.as<AirDrop>()->expect;
    for (int i = 0; i < std::ssize(expect); ++i) {
        const auto [level, isNew] = byLevel.try_emplace(expect[i].level.name);
        const Definitions definitions = project.definitionsIn(expect[i].level);
        for (const ScatterSite& site : isNew
                                           ? sitesIn(definitions, findByName(definitions.rules->airDrops, airDrop.name))
                                           : std::vector<ScatterSite>()) {
            std::vector<ScatteredBox> boxes;
            for (int run = 0; run < usualRuns && !(stop && *stop); ++run)
                std::ranges::move(scatter(site, run, false, stop), std::back_inserter(boxes));
            level->second.emplace_back(site.drop ? site.drop->name : "", summarize(boxes, site));
        }
        const std::string place = pointer::child("/expect", i);
        const auto report = [&](std::string message) {
            misses.push_back({Severity::error, "expectation-missed", airDrop.file->path, place,
                              pointer::lineOf(airDrop.canonical.tree, place), std::move(message)});
        };
        if (level->second.empty())
            report("no air drop over the level's ground uses this asset, so there is nothing to measure. Place one.");
        for (const auto& [name, summary] : level->second)
            if (const auto miss = missOf(expect[i], summary))
                report(name.empty() ? *miss : fmt::format("from the drop {}, {}", inQuotes(name), *miss));
    }
    return misses;
}

} // namespace stirrup
