#include "core/analysis/leeway/leeway.h"
#include "core/analysis/solving/solve.h"
#include "tests/support/sample_game.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace stirrup::test {

namespace {

void solveAJump(benchmark::State& state) {
    const Project project = sampleGame().project;
    std::string problem;
    const std::array wants{Want::exactly(findFigure(project, "jump.height", 60, problem).value(), 120),
                           Want::exactly(findFigure(project, "jump.airTime", 60, problem).value(), 0.55)};
    const std::vector<Dial> dials = usualDialsFor(project, wants);
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        state.counters["unmet"] = solve(project, dials, wants, progress).isMet ? 0 : 1;
}
BENCHMARK(solveAJump)->Unit(benchmark::kMillisecond);

/// Ten seconds in the sample, with a jump each second and a half. With 0 each jump is expected, and with 1 only the
/// end, which every timing reaches: the worst case.
void leewayOfTenSeconds(benchmark::State& state) {
    Game game = sampleGame();
    std::string events = "{'tick': 0, 'key': 'Gamepad_Left2D', 'value': [0, -0.4]}";
    std::string expect = "{'tick': 599, 'path': '/paused', 'equals': false}";
    for (int tick = 20; tick < 560; tick += 95) {
        events += fmt::format(", {{'tick': {}, 'key': 'SpaceBar'}}, {{'tick': {}, 'key': 'SpaceBar', 'value': 0}}",
                              tick, tick + 8);
        if (state.range() == 0)
            expect += fmt::format(", {{'tick': {}, 'path': '/players/0/position/2', 'atLeast': 200}}", tick + 42);
    }
    game.asset("Hops", "take", fmt::format("'ticks': 600, 'events': [{}], 'expect': [{}]", events, expect));
    if (!checkHasLeeway(game.project, *game.project.named("Hops")).empty())
        return state.SkipWithError("The take fails.");
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(findLeeway(game.project, game.project.named("Hops")->as<Take>(), progress));
}
BENCHMARK(leewayOfTenSeconds)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Each walks to and fro among its neighbours.
void patrollingDummies(benchmark::State& state) {
    std::string objects = "{'type': 'box', 'center': [0, 0, -50], 'size': [90000, 90000, 100]}";
    for (int index = 0; index < state.range(); ++index)
        objects += fmt::format(", {{'type': 'dummy', 'position': [{}, {}, 0], 'patrol': [[{}, 300, 0]]}}",
                               1000 + index % 32 * 400, index / 32 * 400, index % 7 * 20);
    Game game = sampleGame();
    game.file("levels/Yard.json", "{'type': 'level', 'objects': [" + objects + "]}").restart().run(60);
    for ([[maybe_unused]] auto iteration : state)
        game.run();
}
BENCHMARK(patrollingDummies)->Arg(100)->Arg(1000);

} // namespace

} // namespace stirrup::test
