#include "core/exchange/export_project.h"
#include "core/exchange/export_writer.h"
#include "core/exchange/unreal/unreal_format.h"
#include "core/project/bundle.h"
#include "tests/benchmarks/heap.h"
#include "tests/support/game.h"
#include "tests/support/input_packages.h"
#include "tests/support/package_writer.h"
#include "tests/support/temp_folder.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fstream>
#include <stirrup/stirrup.hpp>

namespace stirrup::test {

namespace {

/// Nine actions to each context, which maps them.
std::string bundleWith(long long assets) {
    Game game;
    for (int i = 0; i < assets; ++i) {
        std::string mappings;
        for (int action = i - 9; i % 10 == 9 && action < i; ++action)
            mappings += fmt::format("{{'key': 'W', 'action': 'A{}', 'modifiers': [{{'type': 'negate'}}]}},", action);
        game.project.put(
            assetFileFromTree(fmt::format("A{}.json", i),
                              tree(mappings.empty() ? "{'type': 'inputAction', 'triggers': [{'type': 'hold'}]}"
                                                    : "{'type': 'mappingContext', 'mappings': [" + mappings + "]}")));
    }
    game.project.compile();
    return writeBundle(game.project);
}

void bundleLoad(benchmark::State& state) {
    const std::string bytes = bundleWith(state.range());
    for ([[maybe_unused]] auto iteration : state) {
        const size_t before = heapBytes();
        const runtime::Bundle bundle = runtime::Bundle::parse(bytes);
        const runtime::Player player(bundle);
        state.counters["bytes"] = static_cast<double>(heapBytes() - before);
    }
}
BENCHMARK(bundleLoad)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// What a save sets off, with the writing of what has changed.
void unrealExport(benchmark::State& state) {
    const TempFolder folder("frontier");
    const TempFolder out;
    Project project = Project::open(folder.path());
    Json hero = project.named("Hero")->canonical.tree;
    hero.set("enginePath", "/Game/BP_Hero");
    for ([[maybe_unused]] auto iteration : state) {
        hero.set("maxWalkSpeed", hero["maxWalkSpeed"].number() + 1);
        project.put(assetFileFromTree("characters/Hero.json", hero));
        project.compile();
        Export made = exportProject(project, unrealFormat);
        if (!writeExport(made, out.path(), project, IfChanged::stop))
            state.SkipWithError("it was not written");
    }
}
BENCHMARK(unrealExport)->Unit(benchmark::kMillisecond);

long long bytesReadSoFar() {
    std::string label;
    long long bytes = 0;
    std::ifstream("/proc/self/io") >> label >> bytes;
    return bytes;
}

/// 50,000 textures of 4 MB. The files are sparse, so they take little room.
void importAmongOthers(benchmark::State& state) {
    constexpr int count = 50'000;
    constexpr size_t size = size_t{4} << 20;
    const TempFolder content;
    PackageWriter texture(1013, "/Game/T");
    texture.add(texture.refer("/Script/Engine", "Texture2D"), "T", "", true);
    const std::string header = texture.bytes();
    for (int i = 0; i < count; ++i) {
        const auto file = content.path() / std::to_string(i / 500) / fmt::format("T{}.uasset", i);
        create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << header;
        resize_file(file, size);
    }
    content.write("IA_Move.uasset", actionPackage(1013));
    const long long before = bytesReadSoFar();
    for ([[maybe_unused]] auto iteration : state)
        state.counters["assets"] =
            static_cast<double>(unrealFormat.readInput(unrealFormat.find(content.path(), {}), {}).assets.size());
    state.counters["kilobytesPerFile"] = static_cast<double>(bytesReadSoFar() - before) / 1024 / count;
}
BENCHMARK(importAmongOthers)->Iterations(1)->Repetitions(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace stirrup::test
