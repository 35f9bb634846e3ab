// Where an air drop's boxes go, by running the simulation's own launch and flight.
#pragma once

#include "core/gameplay/drop.h"
#include "core/project/project.h"
#include <atomic>
#include <functional>

namespace stirrup {

/// The runs that the editor ends on and that an expectation is held against.
inline constexpr int usualRuns = 1000;

/// One drop, and the ground that it stands on. It shares nothing that changes, so any thread can use it.
struct ScatterSite {
    AirDrop asset;
    std::shared_ptr<const Stage> stage;
    /// Landed. Without one, boxes start on the ground at the origin.
    std::optional<Drop> drop;
    long long seed = 1;

    Vec3 origin() const { return drop ? drop->position : Vec3{}; }
};

ScatterSite flatSite(const AirDrop& asset);
/// Each of the level's drops that uses this asset and finds ground to land on.
std::vector<ScatterSite> sitesIn(const Definitions& definitions, int asset);
/// The same one at a time, since each holds a copy of the asset. Returns how many there were.
int forEachSiteIn(const Definitions& definitions, int asset, const std::function<void(const ScatterSite&)>& visit);

struct ScatteredBox {
    int run = 0;
    int slot = 0;
    Vec3 start{};
    Vec3 launch{};
    Vec3 rest{};
    double time = 0;
    bool isOffMap = false;
    bool isInWater = false;
    std::vector<int> regions; ///< Among the level's objects.
    std::vector<Vec3> path;   ///< Only if it was asked for.
    std::string kind;
};

/// The boxes of one explosion. Run 0 is the first that a take with the site's seed sees at 60 Hz, but for moving floors
/// and other crates. Setting `stop` ends it soon.
std::vector<ScatteredBox> scatter(const ScatterSite& site, int run, bool keepsPaths = false,
                                  const std::atomic<bool>* stop = nullptr);

struct Share {
    double ofBoxes = 0;
    double ofDrops = 0; ///< Those whose every box counts.
};

struct ScatterSummary {
    // Over the ground, from the drop. Boxes that left the map are not in these.
    double medianDistance = 0;
    double distance95 = 0;
    double medianTime = 0;
    double longestTime = 0;

    std::vector<std::pair<std::string, Share>> regions;
    /// For these two, `ofDrops` is those with any such box.
    Share inWater;
    Share offMap;
};

/// The boxes of one run must be together.
ScatterSummary summarize(std::span<const ScatteredBox> boxes, const ScatterSite& site);

/// Of the first `runs`, on every core.
ScatterSummary summarizeRuns(const ScatterSite& site, int runs, const std::atomic<bool>* stop = nullptr);

/// An error for each of an air drop's expectations that is missed: of a region, at any of its places in the level.
Diagnostics checkScatter(const Project& project, const Asset& airDrop, const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
