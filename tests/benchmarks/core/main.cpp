// Runs the core's benchmarks, then holds their medians against the targets in docs/performance.md.
#include "tests/benchmarks/targets.h"

#include <benchmark/benchmark.h>

#include <map>

namespace {

class MedianReporter : public benchmark::ConsoleReporter {
public:
    MedianReporter() : ConsoleReporter(OO_None) {}

    std::map<std::string, Run> medians;

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median" || run.repetitions <= 1) {
                medians.emplace(run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args),
                                run);
                ConsoleReporter::ReportRuns({run});
            }
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    // Interleaved, so that a busy moment on the machine does not land on one side of a ratio.
    std::vector<std::string> defaults{"--benchmark_repetitions=9", "--benchmark_min_time=0.15",
                                      "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0]};
    for (std::string& argument : defaults)
        arguments.push_back(argument.data());
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    MedianReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);

    fmt::print("\n");
    stirrup::test::Targets targets;
    const auto& medians = reporter.medians;
    const auto ratio = [&](std::string_view what, const std::string& over, const std::string& under, double most) {
        if (medians.contains(over) && medians.contains(under))
            targets.atMost(what, medians.at(over).GetAdjustedCPUTime() / medians.at(under).GetAdjustedCPUTime(), most);
        else
            fmt::print("{:<7} {}\n", "not run", what);
    };
    const auto isZero = [&](std::string_view what, const std::string& name, const std::string& counter) {
        if (medians.contains(name))
            targets.atMost(what, medians.at(name).counters.at(counter), 0);
    };
    isZero("Allocations in a steady tick of the sample", "sampleTick", "allocations");
    ratio("Input tick, 100 mappings against 10", "inputTick/100", "inputTick/10", 10);
    ratio("Input tick, 1,000 mappings against 100", "inputTick/1000", "inputTick/100", 10);
    if (medians.contains("sampleReplay"))
        targets.atLeast("The sample's takes, against real time",
                        medians.at("sampleReplay").counters.at("timesRealTime"), 10'000);
    isZero("Allocations in a tick of firing among zones and boxes", "idleThings/1000", "allocations");
    ratio("Tick with 1,000 idle zones and resting boxes", "idleThings/1000", "idleThings/0", 1.1);
    isZero("Allocations in a tick with 200 projectiles", "projectilesInFlight/200", "allocations");
    ratio("Tick with 2,000 projectiles against 200", "projectilesInFlight/2000", "projectilesInFlight/200", 10.5);
    ratio("Tick with 500 idle abilities", "idleAbilities/500", "idleAbilities/0", 1.1);
    if (medians.contains("duelReplay"))
        targets.atLeast("The duel's takes, against real time", medians.at("duelReplay").counters.at("timesRealTime"),
                        3000);
    ratio("A tick through C against the preview's", "duelThroughC", "duelInPreview", 1.1);
    isZero("Allocations in a tick through C", "duelThroughC", "allocations");
    for (const auto& [what, name, most] : {std::tuple("Saving and restoring the duel, in us", "duelRollback/0", 20),
                                           {"That, with eight ticks between", "duelRollback/8", 300}})
        if (medians.contains(name))
            targets.atMost(what, medians.at(name).GetAdjustedCPUTime(), most);
    for (const std::string rows : {"10", "5000"})
        ratio("Lookup against a hash map's, " + rows + " rows", "tableIndex/" + rows, "tableMap/" + rows, 0.5);
    ratio("Lookup, 5,000 rows against 10", "tableIndex/5000", "tableIndex/10", 1.5);
    isZero("Checks of the sample's table left for later", "sampleTableEdit", "unchecked");
    if (medians.contains("sampleTableEdit"))
        targets.atMost("An edit of the sample's table, in ms", medians.at("sampleTableEdit").GetAdjustedCPUTime(), 16);
    for (const std::string area : {"boxes", "terrain"}) {
        isZero("Walkers that fell through, " + area, "ours/" + area, "fellThrough");
        // A controller that was stuck would be fast too.
        if (medians.contains("ours/" + area) && medians.contains("bullet/" + area))
            targets.atLeast("Ground covered against Bullet's, " + area,
                            medians.at("ours/" + area).counters.at("speed") /
                                medians.at("bullet/" + area).counters.at("speed"),
                            0.85);
        ratio("Step against Jolt's, " + area, "ours/" + area, "jolt/" + area, area == "boxes" ? 0.35 : 0.25);
        ratio("Step against Bullet's, " + area, "ours/" + area, "bullet/" + area, 0.3);
        ratio("Step in a level ten times as large, " + area, "ours/" + area + "10", "ours/" + area, 1.3);
    }
    ratio("Loading a bundle, 10,000 assets against 1,000", "bundleLoad/10000", "bundleLoad/1000", 15);
    if (medians.contains("bundleLoad/10000") && medians.contains("bundleLoad/1000"))
        targets.atMost("Its memory",
                       medians.at("bundleLoad/10000").counters.at("bytes") /
                           medians.at("bundleLoad/1000").counters.at("bytes"),
                       11);
    if (medians.contains("unrealExport"))
        targets.atMost("The sample's export to Unreal, in ms", medians.at("unrealExport").GetAdjustedRealTime(), 100);
    if (medians.contains("importAmongOthers"))
        targets.atMost("Kilobytes read of each unrelated 4 MB package",
                       medians.at("importAmongOthers").counters.at("kilobytesPerFile"), 32);
    for (const auto& [what, name] : {std::pair("Scrubbing to any tick of ten minutes, in ms", "scrub"),
                                     {"Comparing ten seconds after an edit of a value, in ms", "simulateAgain/0"},
                                     {"After one that rebuilds the level", "simulateAgain/1"}})
        if (medians.contains(name))
            targets.atMost(what, medians.at(name).GetAdjustedCPUTime(), 16);
    for (const auto& [name, run] : medians) {
        if (name.starts_with("historyMemory")) {
            targets.atMost("Megabytes of " + name, run.counters.at("megabytes"), 100);
            targets.atLeast("Its seconds", run.counters.at("secondsKept"), 600);
        }
    }
    ratio("1,000 patrolling dummies against 100", "patrollingDummies/1000", "patrollingDummies/100", 12);
    isZero("Jumps that were not solved", "solveAJump", "unmet");
    for (const auto& [what, name, most] : {std::tuple("Solving a jump, in ms", "solveAJump", 50),
                                           {"The leeway of a ten-second take, in ms", "leewayOfTenSeconds/0", 200}})
        if (medians.contains(name))
            targets.atMost(what, medians.at(name).GetAdjustedRealTime(), most);
    ratio("Online tick of four clients against a local one", "fourPlayers/1", "fourPlayers/0", 8);
    if (medians.contains("fourPlayers/1"))
        targets.atMost("A client's traffic both ways, in kB/s",
                       medians.at("fourPlayers/1").counters.at("kilobytesPerSecond"), 10);
    isZero("Faults in a million random ticks", "soak", "faults");
    return targets.exitStatus();
}
