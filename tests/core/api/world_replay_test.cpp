#include "core/assets/json_writer.h"
#include "core/project/bundle.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"
#include "tests/support/ability_game.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/world_replay.h"

namespace stirrup::test {

namespace {

class SampleThroughC : public testing::TestWithParam<std::string> {
protected:
    template <class Visit>
    void forEachOfflineTake(Visit visit) const {
        for (const std::string_view name : game.project.catalog().namesOfType(Take::typeName)) {
            SCOPED_TRACE(name);
            const Asset& asset = *game.project.named(name);
            if (const auto take = asset.as<Take>(); !take->network) {
                WorldReplay replay(bundle, *take, asset.canonical.tree);
                visit(replay, take);
            }
        }
    }

    const Game game = gameOfSample(GetParam());
    const runtime::Bundle bundle = runtime::Bundle::parse(writeBundle(game.project));
};

Json asJson(const StirrupVector& v) {
    return Json::Array{v.x, v.y, v.z};
}

void expectAsTraced(const StirrupEvent& event, const Json& traced) {
    EXPECT_EQ(event.type, traced["type"].text());
    EXPECT_EQ(event.table, traced["table"].text());
    if (traced.find("ability")) {
        EXPECT_EQ(event.ability, traced["ability"].text());
    }
    if (traced.find("position")) {
        EXPECT_EQ(asJson(event.position), traced["position"]);
    }
    for (const char* amount : {"damage", "speed", "health", "ammo"})
        EXPECT_EQ(event.amount, traced.find(amount) ? traced[amount].number() : event.amount) << amount;
    for (const char* name : {"name", "kind", "horse", "weapon"})
        EXPECT_EQ(event.name, traced.find(name) ? traced[name].text() : event.name) << name;
    if (event.target.kind != STIRRUP_PLAYER) {
        EXPECT_EQ(event.targetName, traced["target"].text());
    }
}

/// All of its events, those that no trace has too.
std::string newsOf(const runtime::World& world) {
    std::string news;
    for (int index = 0; index < world.summary().events; ++index) {
        const StirrupEvent event = world.event(index);
        news.append(event.type).append(event.name).append(event.ability).append(std::to_string(event.amount));
    }
    return news;
}

TEST_P(SampleThroughC, EveryOfflineTakeGivesThePreviewsPositionsAndEvents) {
    forEachOfflineTake([&](WorldReplay& replay, const std::shared_ptr<const Take>& take) {
        for (Playback playback(take, game.project); !playback.isOver() && !HasFailure();) {
            const StirrupSummary summary = replay.tick(playback.world.ticksDone);
            playback.tick();
            const Json traced = traceOf(playback);
            for (int player = 0; player < summary.players; ++player)
                ASSERT_EQ(asJson(replay.world.actor(runtime::playerAt(player)).movement.feet),
                          traced["players"].items().at(player)["position"]);
            size_t seen = 0;
            for (int index = 0; index < summary.events; ++index)
                if (const StirrupEvent event = replay.world.event(index); (event.flags & STIRRUP_IS_NOT_TRACED) == 0)
                    expectAsTraced(event, traced["events"].items().at(seen++));
            ASSERT_EQ(seen, traced["events"].items().size());
            ASSERT_EQ(replay.world.trace(), writeJsonLine(traced));
        }
    });
}

TEST_P(SampleThroughC, RollingBackAndPlayingAgainChangesNothing) {
    constexpr int depth = 8;
    forEachOfflineTake([&](WorldReplay& replay, const std::shared_ptr<const Take>& take) {
        for (int first = 0; first + depth <= take->length(); first += depth) {
            const std::string saved(replay.world.save());
            const auto play = [&] {
                std::string told;
                for (int tick = first; tick < first + depth; ++tick) {
                    replay.tick(tick);
                    told += newsOf(replay.world);
                }
                return told + replay.world.trace();
            };
            const std::string once = play();
            replay.world.restore(saved);
            ASSERT_EQ(play(), once) << "from tick " << first;
        }
    });
}

TEST_P(SampleThroughC, ADamagedSnapshotIsRefusedOrSafe) {
    Random random(7);
    int refused = 0;
    forEachOfflineTake([&](WorldReplay& replay, const std::shared_ptr<const Take>& take) {
        for (int tick = 0; tick < take->length() / 2; ++tick)
            replay.tick(tick);
        const std::string saved(replay.world.save());
        for (int trial = 0; trial < 20; ++trial) {
            const int place = random.below(static_cast<int>(saved.size()));
            std::string damaged = trial == 0 ? saved.substr(0, place) : saved;
            if (trial > 0)
                damaged[place] = static_cast<char>(random.below(256));
            replay.world.restore(saved);
            const StirrupResult result =
                stirrupRestoreWorld(replay.world.handle(), damaged.data(), damaged.size(), nullptr);
            ASSERT_THAT(result, trial == 0 ? testing::AnyOfArray({+STIRRUP_BAD_SNAPSHOT})
                                           : testing::AnyOfArray({+STIRRUP_OK, +STIRRUP_BAD_SNAPSHOT}));
            refused += result == STIRRUP_OK ? 0 : 1;
            ASSERT_TRUE(result == STIRRUP_OK || replay.world.save() == saved);
            replay.world.tick();
        }
    });
    EXPECT_GT(refused, 10);
}

INSTANTIATE_TEST_SUITE_P(World, SampleThroughC, testing::Values("frontier", "duel", "ascent"),
                         [](const auto& sample) { return sample.param; });

TEST(WorldThroughC, AFightIsPlayedAndReadWithNoAllocationAlsoAfterARestore) {
    const Game game = gameOfSample("duel");
    const Asset& asset = *game.project.named("LightLightHeavy");
    const Take& take = *asset.as<Take>();
    WorldReplay replay(runtime::Bundle::parse(writeBundle(game.project)), take, asset.canonical.tree);
    const std::string start(replay.world.save());
    long long allocations = 0;
    int open = 0;
    int hitWindows = 0;
    for (int round = 0; round < 2; ++round) {
        replay.world.restore(start);
        const long long before = allocationCount();
        for (int tick = 0; tick < take.length() + 60; ++tick) {
            for (int count = replay.tick(tick).events, index = 0; index < count; ++index) {
                const StirrupEvent event = replay.world.event(index);
                const std::string_view type = event.type;
                open += type == "windowOpened" ? 1 : type == "windowClosed" ? -1 : 0;
                hitWindows += type == "windowOpened" && std::string_view(event.name) == "hit" ? 1 : 0;
            }
            const StirrupTarget hero = runtime::playerAt(0);
            replay.world.actor(hero);
            replay.world.pose(hero);
            replay.world.view(0);
            replay.world.state(hero, "/abilities/attributes/stamina/value");
        }
        allocations = allocationCount() - before;
    }
    EXPECT_EQ(allocations, 0);
    EXPECT_EQ(open, 0);
    EXPECT_EQ(hitWindows, 6);
}

} // namespace

} // namespace stirrup::test
