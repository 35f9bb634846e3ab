#include "core/models/loaders.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/game.h"

#include "tests/support/sample_game.h"
#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace stirrup::test {
namespace {

/// The whole world: walking in circles over the sample's steps and ramps, with a jump now and then.
void sampleTick(benchmark::State& state) {
    Game game = sampleGame();
    game.press(Key::W).run(600); // Until the air drop has landed.
    const long long before = allocationCount();
    for ([[maybe_unused]] auto iteration : state)
        game.set(Key::MouseX, 3).set(Key::SpaceBar, game.world.ticksDone % 300 == 0 ? 1 : 0).run();
    const long long allocations = allocationCount() - before;
    state.counters["allocations"] = static_cast<double>(allocations);
}
BENCHMARK(sampleTick);

/// The worst case: every key is down, and each mapping has two modifiers and a trigger, or a chord.
void inputTick(benchmark::State& state) {
    constexpr std::array keys{Key::W, Key::A, Key::S, Key::D, Key::Gamepad_Left2D};
    Game game;
    game.action("Shift");
    std::string mappings;
    for (int i = 0; i < state.range(); ++i) {
        if (i % 5 == 0)
            game.project.put(assetFileFromTree(fmt::format("A{}.json", i / 5),
                                               tree("{'type': 'inputAction', 'valueType': 'axis2d'}")));
        mappings += fmt::format("{{'key': '{}', 'action': 'A{}', 'modifiers': [{{'type': 'deadZone'}}, {{'type': "
                                "'negate'}}], 'triggers': [{}]}},",
                                nameOf(keys[i % 5]), i / 5,
                                i % 10 == 0 ? "{'type': 'chordAction', 'action': 'Shift'}" : "{'type': 'hold'}");
    }
    game.map(mappings);
    for (const Key key : keys)
        game.press(key);
    for ([[maybe_unused]] auto iteration : state)
        evaluate(game.player().input, *game.definitions.input, {});
}
BENCHMARK(inputTick)->Arg(10)->Arg(100)->Arg(1000);

} // namespace
} // namespace stirrup::test
