#include "core/analysis/comparison.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/replay/cut.h"
#include "core/replay/session.h"
#include "tests/benchmarks/heap.h"
#include "tests/support/random_play.h"
#include "tests/support/sample_game.h"

#include <benchmark/benchmark.h>
#include <chrono>

namespace stirrup::test {

namespace {

constexpr int tenMinutes = 36'000;

/// Restless play in the sample. `everyTick` can edit the project.
void play(
    Session& session, const std::function<void(int)>& everyTick = [](int) {}, int ticks = tenMinutes) {
    Random random(1);
    for (int tick = 0; tick < ticks; ++tick) {
        everyTick(tick);
        for (TakeEvent& event : randomInput(random))
            session.send(std::move(event));
        session.tick();
    }
}

/// With the three seconds before it, which the studio replays for trails and effects.
void scrub(benchmark::State& state) {
    static const Project project = sampleGame().project;
    static Session session(project);
    if (session.history().end() == 0)
        play(session);
    Random random(2);
    for ([[maybe_unused]] auto iteration : state)
        session.show(random.below(tenMinutes), 180);
}
BENCHMARK(scrub)->Unit(benchmark::kMillisecond);

/// Both versions of ten seconds, with an edit that never shows: of a value, or one that rebuilds the level.
void simulateAgain(benchmark::State& state) {
    Game game = sampleGame();
    const Project before = game.project;
    Session session(before);
    play(
        session, [](int) {}, 600);
    const auto take =
        before.compileAlone(assetFileFromTree("T.json", cutTake(session.history(), 0, 599, before, CutValues::current)))
            .as<Take>();
    if (state.range() == 0) {
        Json hero = before.named("Hero")->canonical.tree;
        hero.set("maxSwimSpeed", 301);
        game.file(before.named("Hero")->file->path, writeJson(hero));
    } else {
        game.asset("Unused", "inputAction");
    }
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(compare({before, take}, {game.project, take}));
}
BENCHMARK(simulateAgain)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

/// Ten minutes, in which one of these is dragged for the last 40 seconds. Then it goes to ticks of that drag.
void historyMemory(benchmark::State& state) {
    constexpr std::array<std::pair<const char*, const char*>, 5> dragged{{{"", ""},
                                                                          {"Hero", "/maxWalkSpeed"},
                                                                          {"Yard", "/objects/1/yaw"},
                                                                          {"DT_Dismount", "/rows/0/transitionTime"},
                                                                          {"AM_Dismount", "/blendOutTime"}}};
    const auto& drag = dragged.at(state.range());
    Project project = sampleGame().project;
    for ([[maybe_unused]] auto iteration : state) {
        const size_t before = heapBytes();
        Session session(project);
        play(session, [&](int tick) {
            if (const Asset* asset =
                    tick > tenMinutes - 2400 && state.range() > 0 ? project.named(drag.first) : nullptr) {
                Json tree = asset->canonical.tree;
                pointer::make(tree, drag.second) = 1 + tick % 100 / 100.0;
                project.put(assetFileFromTree(asset->file->path, std::move(tree)));
                project.compile();
                session.follow();
            }
        });
        state.counters["megabytes"] = static_cast<double>(heapBytes() - before) / 1e6;
        state.counters["secondsKept"] = static_cast<double>(session.history().end() - session.history().first()) / 60;
        const auto start = std::chrono::steady_clock::now();
        for (int scrub = 1; scrub <= 40; ++scrub)
            session.show(tenMinutes - 53 * scrub, 180);
        state.counters["scrubMs"] =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / 40;
    }
}
BENCHMARK(historyMemory)->DenseRange(0, 4)->Iterations(1)->Repetitions(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace stirrup::test
