#pragma once

#include "core/movement/presets.h"
#include "core/world/level/stage.h"

#include <benchmark/benchmark.h>

// The one level and the one crowd that every character controller is timed on.
namespace stirrup::test {

enum class Area { boxes, terrain };

inline constexpr int walkerCount = 64;
inline constexpr double walkerTick = 1.0 / 60;

/// A yard of 200 boxes, ramps and stairs, beside 100,000 triangles of terrain. `size` multiplies both counts and the
/// area.
const Stage& walkersLevel(int size);

// For the peers, which have shapes of their own: a box or each step of a flight, and a ramp's corners.
std::vector<Bounds> blocksOf(const LevelObject& object, const Mesh& mesh);
std::vector<Vec3> cornersOf(const Mesh& mesh);

/// Where a walker starts, a little above the ground.
Vec3 walkerStart(Area area, int size, int walker);

/// Straight on for a second and a half, then a new way; homeward if it has strayed 8 m.
class Wanderer {
public:
    Wanderer(const Vec3& home, int walker) : home_(home), ticks_(walker * 7), heading_(walker * 47) {}

    const Vec3& direction(const Vec3& position);

    /// The mean speed so far, to show that no controller wins by getting stuck.
    double meanSpeed() const { return distance_ / (steps_ * walkerTick); }

private:
    Vec3 home_;
    Vec3 last_ = home_;
    Vec3 direction_{1, 0, 0};
    int ticks_;
    double heading_;
    double distance_ = 0;
    double steps_ = 0;
};

/// Times one walker's step. `step(walker, direction)` moves it for a tick, and returns where its feet are, in cm.
template <class Step>
void timeWalkers(benchmark::State& state, Area area, int size, Step step) {
    std::vector<Wanderer> wanderers;
    std::vector<Vec3> positions;
    wanderers.reserve(walkerCount);
    positions.reserve(walkerCount);
    for (int walker = 0; walker < walkerCount; ++walker)
        wanderers.emplace_back(positions.emplace_back(walkerStart(area, size, walker)), walker);
    const auto tickAll = [&] {
        for (int walker = 0; walker < walkerCount; ++walker)
            positions[walker] = step(walker, wanderers[walker].direction(positions[walker]));
    };
    for (int tick = 0; tick < 60; ++tick) // Until everyone has landed.
        tickAll();
    while (state.KeepRunningBatch(walkerCount))
        tickAll();
    for (int walker = 0; walker < walkerCount; ++walker) {
        state.counters["speed"].value += wanderers[walker].meanSpeed() / walkerCount;
        state.counters["fellThrough"].value += positions[walker].z < -1000 ? 1 : 0;
    }
}

/// The same ten seconds of walking for every controller.
inline constexpr int walkerSteps = walkerCount * 600;

} // namespace stirrup::test
