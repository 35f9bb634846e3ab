#include "core/replay/playback.h"
#include "core/world/drops/drops.h"
#include "tests/support/ability_game.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/sample_game.h"
#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace stirrup::test {

namespace {

/// Every take of a game, from making its world to its last tick.
void replayTakes(benchmark::State& state, const Game& game) {
    double played = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const std::string_view name : game.project.catalog().namesOfType(Take::typeName)) {
            Playback playback(game.project.named(name)->as<Take>(), game.project);
            while (!playback.isOver())
                playback.tick();
            played += playback.world.time();
        }
    }
    state.counters["timesRealTime"] = benchmark::Counter(played, benchmark::Counter::kIsRate);
}

void sampleReplay(benchmark::State& state) {
    replayTakes(state, sampleGame());
}
BENCHMARK(sampleReplay)->Unit(benchmark::kMillisecond);

void duelReplay(benchmark::State& state) {
    replayTakes(state, gameOfSample("duel"));
}
BENCHMARK(duelReplay);

/// Walking in circles and firing, with or without 1,000 zones that the player is never in and 1,024 boxes at rest
/// around the circle.
void idleThings(benchmark::State& state) {
    Game game = sampleGame();
    Json level = game.project.named("Yard")->canonical.tree;
    Json::Array objects = level["objects"].items();
    Json::Array contents(mostSlots, "ammo");
    for (int i = 0; i < state.range(); ++i)
        objects.push_back(tree(
            fmt::format("{{'type': 'effectZone', 'effect': 'FX_Ash', 'position': [{}, 3000, 0], 'checkInterval': {}}}",
                        i, 0.5 + i % 4 * 0.5)));
    for (int i = 0; i < state.range() / 62; ++i)
        objects.push_back(tree(fmt::format("{{'type': 'airDrop', 'airDrop': 'AD_Full', 'position': [{}, {}, 0]}}",
                                           300 - i % 4 * 250, 700 + i / 4 * 250)));
    level.set("objects", objects);
    game.project.put(assetFileFromTree("AD_Full.json", Json::Object{{"type", "airDrop"},
                                                                    {"slots", mostSlots},
                                                                    {"contents", contents},
                                                                    {"minLaunchSpeed", 100},
                                                                    {"maxLaunchSpeed", 700}}));
    game.project.put(assetFileFromTree("levels/Yard.json", level));
    game.file("combat/Rifle.json", "{'type': 'weapon', 'autoReload': true}").restart();
    for (Drop& drop : game.world.drops)
        drop.order = DropOrder::destroy;
    game.press(Key::W).press(Key::LeftMouseButton).run(600);
    const long long before = allocationCount();
    for ([[maybe_unused]] auto iteration : state)
        game.set(Key::MouseX, 30).run();
    const long long allocations = allocationCount() - before;
    state.counters["allocations"] = static_cast<double>(allocations);
    for (const Drop& drop : game.world.drops)
        state.counters["resting"].value +=
            static_cast<double>(std::ranges::count(drop.boxes, SupplyBox::Phase::resting, &SupplyBox::phase));
}
BENCHMARK(idleThings)->Arg(0)->Arg(1000);

/// A stream of slow shots across the sample's yard, of which this many are in flight.
void projectilesInFlight(benchmark::State& state) {
    Game game = sampleGame();
    game.file("combat/Rifle.json",
              fmt::format("{{'type': 'weapon', 'projectileSpeed': 250, 'projectileGravityScale': 0, 'spread': 5, "
                          "'fireInterval': {}, 'maxAmmo': 1000000, 'autoReload': true, 'reloadTime': 0}}",
                          4.0 / static_cast<double>(state.range())));
    game.restart().set(Key::MouseY, 120).press(Key::LeftMouseButton).run(600);
    const long long before = allocationCount();
    for ([[maybe_unused]] auto iteration : state)
        game.run();
    const long long allocations = allocationCount() - before;
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["inFlight"] = static_cast<double>(game.world.projectiles.size());
}
BENCHMARK(projectilesInFlight)->Arg(200)->Arg(2000);

} // namespace

} // namespace stirrup::test
