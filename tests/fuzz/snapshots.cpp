#include "tests/fuzz/snapshots.h"

#include "core/project/bundle.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/world_replay.h"

namespace stirrup::test {

namespace {

constexpr std::array fuzzedSamples{"frontier", "duel", "ascent"};
constexpr size_t markSize = sizeof(std::uint64_t);

struct FuzzedWorld {
    runtime::World world;
    std::string mark;
};

std::vector<FuzzedWorld> makeFuzzedWorlds() {
    std::vector<FuzzedWorld> worlds;
    for (const char* sample : fuzzedSamples) {
        runtime::World world(runtime::Bundle::parse(writeBundle(projectOf(sample))));
        std::string mark(world.save().substr(0, markSize));
        worlds.push_back({std::move(world), std::move(mark)});
    }
    return worlds;
}

void readEverything(runtime::World& world, const StirrupSummary& summary) {
    for (int index = 0; index < summary.events; ++index)
        world.event(index);
    for (const auto& [kind, count] : {std::pair(STIRRUP_PLAYER, summary.players),
                                      {STIRRUP_DUMMY, summary.dummies},
                                      {STIRRUP_HORSE, summary.horses},
                                      {STIRRUP_DROP, summary.drops}})
        for (int index = 0; index < count; ++index)
            world.actor({kind, index});
    for (int index = 0; index < summary.players; ++index) {
        if (world.actor(runtime::playerAt(index)).isPresent != 0) {
            world.pose(runtime::playerAt(index));
            world.view(index);
        }
    }
}

} // namespace

std::vector<std::string> snapshotSeeds() {
    std::vector<std::string> seeds;
    for (size_t sample = 0; sample < fuzzedSamples.size(); ++sample) {
        const Project project = projectOf(fuzzedSamples[sample]);
        const runtime::Bundle bundle = runtime::Bundle::parse(writeBundle(project));
        for (const std::string_view name : project.catalog().namesOfType(Take::typeName)) {
            const Take& take = *project.named(name)->as<Take>();
            WorldReplay replay(bundle, take, project.named(name)->canonical.tree);
            for (int tick = 0; tick < take.length() / 2; ++tick)
                replay.tick(tick);
            seeds.push_back(static_cast<char>(sample) +
                            std::string(replay.world.save().substr(markSize + sizeof(std::uint32_t))));
        }
    }
    return seeds;
}

void fuzzSnapshot(std::string_view bytes) {
    static std::vector<FuzzedWorld> worlds = makeFuzzedWorlds();
    if (bytes.empty())
        return;
    auto& [world, mark] = worlds[static_cast<unsigned char>(bytes.front()) % worlds.size()];
    const auto length = static_cast<std::uint32_t>(bytes.size() - 1);
    const std::string whole =
        (mark + std::string(reinterpret_cast<const char*>(&length), sizeof length)).append(bytes.substr(1));
    if (stirrupRestoreWorld(world.handle(), whole.data(), whole.size(), nullptr) != STIRRUP_OK)
        return;
    readEverything(world, world.summary());
    for (int tick = 0; tick < 3; ++tick)
        readEverything(world, world.tick());
    world.save();
}

} // namespace stirrup::test
