#include "tests/support/ability_game.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/sample_game.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace stirrup::test {

namespace {

/// The walk of `sampleTick`, in a project with this many abilities that never start.
void idleAbilities(benchmark::State& state) {
    Game game = sampleGame();
    for (int i = 0; i < state.range(); ++i)
        game.project.put(
            assetFileFromTree(fmt::format("GA_{}.json", i),
                              tree(fmt::format("{{'type': 'ability', 'duration': 1, 'tags': ['T.{}'], 'requires': "
                                               "['Near.Ledge'], 'windows': [{{'type': 'hit'}}, {{'type': 'lock'}}]}}",
                                               i))));
    game.action("Unused").restart().press(Key::W).run(600);
    const long long before = allocationCount();
    for ([[maybe_unused]] auto iteration : state)
        game.set(Key::MouseX, 3).set(Key::SpaceBar, game.world.ticksDone % 300 == 0 ? 1 : 0).run();
    const long long allocations = allocationCount() - before;
    state.counters["allocations"] = static_cast<double>(allocations);
}
BENCHMARK(idleAbilities)->Arg(0)->Arg(500);

} // namespace

} // namespace stirrup::test
