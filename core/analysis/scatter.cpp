#include "core/analysis/scatter.h"

#include "core/analysis/long_work.h"
#include "core/analysis/loot_odds.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/world/drops/drops.h"
#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <unordered_map>
#include <utility>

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

/// The boxes that have something in common, in the order of their runs.
class BoxCount {
public:
    /// A box counts once, however often it is added in a row.
    void add(size_t box) {
        if (std::exchange(latest_, box) != box)
            ++inRun_;
    }

    void endRun(size_t boxesInRun) {
        boxes += static_cast<double>(inRun_);
        wholeRuns += inRun_ == boxesInRun ? 1 : 0;
        untouchedRuns += inRun_ == 0 ? 1 : 0;
        inRun_ = 0;
    }

    double boxes = 0;
    double wholeRuns = 0;
    double untouchedRuns = 0;

private:
    std::optional<size_t> latest_;
    size_t inRun_ = 0;
};

double quantile(std::vector<double>& values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

/// Sums explosions up as they come, so that none has to be kept.
class ScatterTally {
public:
    explicit ScatterTally(const ScatterSite& site) : origin_(site.origin()) {
        // Regions of one name count as one, so that an area can have any shape.
        std::unordered_map<std::string, size_t> byName;
        for (const int region : site.stage->regions) {
            const std::string& name = baseOf(site.stage->level->objects[region]).name;
            if (name.empty())
                continue;
            const auto [area, isNew] = byName.try_emplace(foldName(name), areas_.size());
            if (isNew)
                areas_.emplace_back(name, BoxCount{});
            areaOfRegion_[region] = area->second;
        }
    }

    void addRun(std::span<const ScatteredBox> run) {
        if (run.empty())
            return;
        for (const ScatteredBox& box : run)
            add(box, boxes_++);
        ++runs_;
        inWater_.endRun(run.size());
        offMap_.endRun(run.size());
        for (auto& [name, count] : areas_)
            count.endRun(run.size());
    }

    ScatterSummary summary() {
        ScatterSummary summary{quantile(distances_, 0.5), quantile(distances_, 0.95), quantile(times_, 0.5),
                               quantile(times_, 1)};
        const auto boxes = static_cast<double>(boxes_);
        for (const auto& [name, count] : areas_)
            summary.regions.emplace_back(name,
                                         runs_ > 0 ? Share{count.boxes / boxes, count.wholeRuns / runs_} : Share{});
        if (runs_ > 0) {
            summary.inWater = {inWater_.boxes / boxes, 1 - inWater_.untouchedRuns / runs_};
            summary.offMap = {offMap_.boxes / boxes, 1 - offMap_.untouchedRuns / runs_};
        }
        return summary;
    }

private:
    void add(const ScatteredBox& box, size_t number) {
        if (box.isOffMap) {
            offMap_.add(number);
        } else {
            distances_.push_back(length(horizontal(box.rest - origin_)));
            times_.push_back(box.time);
        }
        if (box.isInWater)
            inWater_.add(number);
        for (const int region : box.regions)
            if (const auto area = areaOfRegion_.find(region); area != areaOfRegion_.end())
                areas_[area->second].second.add(number);
    }

    Vec3 origin_;
    size_t boxes_ = 0;
    double runs_ = 0;
    std::vector<double> distances_;
    std::vector<double> times_;
    std::vector<std::pair<std::string, BoxCount>> areas_;
    std::unordered_map<int, size_t> areaOfRegion_;
    BoxCount inWater_;
    BoxCount offMap_;
};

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

int forEachSiteIn(const Definitions& definitions, int asset, const std::function<void(const ScatterSite&)>& visit) {
    ScatterSite site{definitions.rules->airDropAt(asset), definitions.stage};
    int count = 0;
    for (const AirDropObject& object : definitions.stage->drops) {
        if (Drop drop = dropFor(object, *definitions.rules); drop.asset == asset && settle(drop, *definitions.stage)) {
            site.drop = std::move(drop);
            visit(site);
            ++count;
        }
    }
    return count;
}

std::vector<ScatterSite> sitesIn(const Definitions& definitions, int asset) {
    std::vector<ScatterSite> sites;
    forEachSiteIn(definitions, asset, [&](const ScatterSite& site) { sites.push_back(site); });
    return sites;
}

std::vector<ScatteredBox> scatter(const ScatterSite& site, int run, bool keepsPaths, const std::atomic<bool>* stop) {
    Drop drop = site.drop.value_or(Drop{});
    drop.explosions = run;
    drop.lot = nextLot(drop);
    explode(drop, site.asset, site.seed);
    const Scene base({bodyOf(drop, site.asset)});

    std::vector<ScatteredBox> scattered;
    for (SupplyBox& box : drop.boxes) {
        if (!site.drop)
            box.position = worldUp * (site.asset.boxRadius + 1e-3);
        ScatteredBox& result = scattered.emplace_back(ScatteredBox{run, box.slot, box.position, box.velocity});
        result.kind = site.asset.kindIn(box.slot, site.seed, drop.lot);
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
    ScatterTally tally(site);
    for (auto first = boxes.begin(); first != boxes.end();) {
        const auto end =
            std::find_if(first, boxes.end(), [&](const ScatteredBox& box) { return box.run != first->run; });
        tally.addRun({first, end});
        first = end;
    }
    return tally.summary();
}

ScatterSummary summarizeRuns(const ScatterSite& site, int runs, const std::atomic<bool>* stop) {
    constexpr int batch = 250;
    ScatterTally tally(site);
    for (int first = 0; first < runs && !(stop && *stop); first += batch) {
        std::vector<std::vector<ScatteredBox>> explosions(std::min(batch, runs - first));
        forEachOnEveryCore(explosions.size(), [&](size_t run) {
            explosions[run] = scatter(site, first + static_cast<int>(run), false, stop);
        });
        for (const std::vector<ScatteredBox>& boxes : explosions)
            tally.addRun(boxes);
    }
    return tally.summary();
}

Diagnostics checkScatter(const Project& project, const Asset& airDrop, const std::atomic<bool>* stop) {
    Diagnostics misses;
    std::map<std::string, std::vector<std::pair<std::string, ScatterSummary>>> byLevel;
    const std::vector<ScatterExpectation>& expect = airDrop.as<AirDrop>()->expect;
    for (int i = 0; i < std::ssize(expect); ++i) {
        const std::string place = pointer::child("/expect", i);
        const auto report = [&](std::string message) {
            misses.push_back({Severity::error, "expectation-missed", airDrop.file->path, place,
                              pointer::lineOf(airDrop.canonical.tree, place), std::move(message)});
        };
        if (!expect[i].kind.empty()) {
            if (const auto miss = missOfOdds(expect[i], *airDrop.as<AirDrop>()))
                report(*miss);
            continue;
        }
        const auto [level, isNew] = byLevel.try_emplace(expect[i].level.name);
        auto& summaries = level->second;
        const Definitions definitions = project.definitionsIn(expect[i].level);
        const auto measure = [&](const ScatterSite& site) {
            if (!(stop && *stop))
                summaries.emplace_back(site.drop ? site.drop->name : "", summarizeRuns(site, usualRuns, stop));
        };
        if (isNew)
            forEachSiteIn(definitions, findByName(definitions.rules->airDrops, airDrop.name), measure);
        if (stop && *stop)
            break;
        if (summaries.empty())
            report("no air drop over the level's ground uses this asset, so there is nothing to measure. Place one.");
        for (const auto& [name, summary] : summaries)
            if (const auto miss = missOf(expect[i], summary))
                report(name.empty() ? *miss : fmt::format("from the drop {}, {}", inQuotes(name), *miss));
    }
    return misses;
}

} // namespace stirrup
