#include "core/project/bundle.h"
#include "tests/support/ability_game.h"
#include "tests/support/allocations/count_allocations.h"

#include <benchmark/benchmark.h>
#include <stirrup/world.hpp>

namespace stirrup::test {

namespace {

/// The same play for both: it runs in circles in the duel's arena, and strikes now and then.
template <class SetKey, class Tick>
void runAndStrike(benchmark::State& state, SetKey setKey, Tick tickOnce) {
    long long ticks = 0;
    const auto step = [&] {
        setKey(Key::MouseX, 12);
        setKey(Key::LeftMouseButton, ++ticks % 90 < 2 ? 1 : 0);
        tickOnce();
    };
    setKey(Key::W, 1);
    for (int warmUp = 0; warmUp < 1200; ++warmUp)
        step();
    const long long before = allocationCount();
    for ([[maybe_unused]] auto iteration : state)
        step();
    const long long allocations = allocationCount() - before;
    state.counters["allocations"] = static_cast<double>(allocations);
}

void duelInPreview(benchmark::State& state) {
    Game game = gameOfSample("duel");
    runAndStrike(
        state, [&](Key key, double value) { game.set(key, value); }, [&] { tick(game.world, game.definitions); });
}
BENCHMARK(duelInPreview);

void duelThroughC(benchmark::State& state) {
    runtime::World world(runtime::Bundle::parse(writeBundle(gameOfSample("duel").project)));
    runtime::Player player = world.player(world.addPlayer());
    std::array<StirrupId, keyCount> ids{};
    for (int key = 0; key < keyCount; ++key)
        ids[key] = stirrupId(nameOf(static_cast<Key>(key)).data());
    runAndStrike(
        state, [&](Key key, double value) { player.setKey(ids[indexOf(key)], value); }, [&] { world.tick(); });
}
BENCHMARK(duelThroughC);

/// In the middle of a blow, with keys down. Then as many ticks as its argument says.
void duelRollback(benchmark::State& state) {
    runtime::World world(runtime::Bundle::parse(writeBundle(gameOfSample("duel").project)));
    runtime::Player player = world.player(world.addPlayer());
    world.tick();
    player.setKey("W", 1);
    player.setKey("LeftMouseButton", 1);
    for (int ticks = 0; ticks < 6; ++ticks)
        world.tick();
    const std::string start(world.save());
    for ([[maybe_unused]] auto iteration : state) {
        world.restore(start);
        for (int ticks = 0; ticks < state.range(); ++ticks)
            world.tick();
        benchmark::DoNotOptimize(world.save());
    }
}
BENCHMARK(duelRollback)->Arg(0)->Arg(8)->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace stirrup::test
