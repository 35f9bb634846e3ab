#include "core/analysis/feel.h"
#include "tests/benchmarks/walkers.h"
#include "tests/support/soak.h"
#include "tests/support/template_character.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

void ours(benchmark::State& state, Area area, int size) {
    const Character character = templateCharacter();
    const Surroundings surroundings = walkersLevel(size).placeAt(0);
    std::vector<CharacterState> walkers(walkerCount);
    for (int walker = 0; walker < walkerCount; ++walker)
        walkers[walker] = placeCharacter(character, walkerStart(area, size, walker), 0, surroundings);
    timeWalkers(state, area, size, [&](int walker, const Vec3& direction) {
        step(walkers[walker], character, {.move = direction}, walkerTick, surroundings);
        return walkers[walker].position;
    });
}
BENCHMARK_CAPTURE(ours, boxes, Area::boxes, 1)->Iterations(walkerSteps);
BENCHMARK_CAPTURE(ours, terrain, Area::terrain, 1)->Iterations(walkerSteps);
BENCHMARK_CAPTURE(ours, boxes10, Area::boxes, 10)->Iterations(walkerSteps);
BENCHMARK_CAPTURE(ours, terrain10, Area::terrain, 10)->Iterations(walkerSteps);

void feel(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(measureFeel(templateCharacter(), 60));
}
BENCHMARK(feel)->Unit(benchmark::kMillisecond);

/// 500 rooms of 2,000 ticks.
void soakRooms(benchmark::State& state) {
    unsigned seed = 1000;
    state.counters["faults"] = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (const std::string fault = soak(++seed, 2000).fault; !fault.empty()) {
            fmt::print("{}\n", fault);
            ++state.counters["faults"].value;
        }
    }
}
BENCHMARK(soakRooms)->Name("soak")->Iterations(500)->Repetitions(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stirrup::test
