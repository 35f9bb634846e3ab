#include "core/analysis/scatter.h"
#include "core/replay/trace.h"
#include "core/world/crowd.h"
#include "core/world/drops/drops.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

/// `{0}` stands for each one's number, and `{1}` and `{2}` for its place in rows of 50.
std::string manyObjects(int count, const std::string& fields, int spacing = 200) {
    std::string objects;
    for (int number = 0; number < count; ++number)
        objects +=
            "{" + fmt::format(fmt::runtime(fields), number, 1000 + number % 50 * spacing, number / 50 * spacing) + "},";
    return objects;
}

std::string problemsOfLevel(const std::string& objects) {
    return Game().asset("Big", "level", "'objects': [" + objects + "]").problems();
}

TEST(LevelLimits, EachIsRefusedJustPastItsNumberAndNamesTheFile) {
    struct Case {
        int most;
        std::string fields;
        std::string message;
    };
    for (const Case& one : std::vector<Case>{
             {400, "'type': 'stairs', 'steps': 1000", "401,000 steps of stairs, but the limit is 400,000"},
             {4000, "'type': 'dummy'", "4,001 dummies, but the limit is 4,000"},
             {10'000, "'type': 'horse'", "10,001 horses, but the limit is 10,000"},
             {10'000, "'type': 'door'", "10,001 doors, but the limit is 10,000"},
             {10'000, "'type': 'airDrop'", "10,001 air drops, but the limit is 10,000"},
             {1000, "'type': 'effectZone', 'duration': 0.001", "1,001,000 effects a second"},
             {500, "'type': 'dummy', 'patrol': [[{1}, {2}, 0]]", "more than 500 dummies that patrol"},
         }) {
        EXPECT_EQ(problemsOfLevel(manyObjects(one.most, one.fields)), "") << one.fields;
        EXPECT_THAT(problemsOfLevel(manyObjects(one.most + 1, one.fields)),
                    testing::AllOf(HasSubstr("Big.json:1: error"), HasSubstr(one.message)));
    }
}

TEST(LevelLimits, AnAirDropHasAtMostTenThousandExpectations) {
    EXPECT_THAT(Game().asset("AD", "airDrop", "'expect': [" + manyObjects(10'001, "'region': 'R'") + "]").problems(),
                HasSubstr("AD.json:1: error: expect has 10,001 items, but the limit is 10,000"));
}

TEST(LevelLimits, TheLastGoodVersionPlaysOn) {
    Game game = sampleGame("{'type': 'dummy', 'position': [900, 0, 0]}");
    game.file("levels/Yard.json", "{'type': 'level', 'objects': [" + manyObjects(4001, "'type': 'dummy'") + "]}");
    EXPECT_EQ(game.run().world.dummies.size(), 1U);
}

TEST(Crowds, ASweepMeetsWhomItWouldWithoutTheTree) {
    Game game = sampleGame(manyObjects(100, "'type': 'dummy', 'position': [{1}, {2}, 0]", 90) +
                           "{'type': 'horse', 'position': [880, 0, 0]}");
    World& world = game.world;
    Crowd crowd(world, game.definitions);
    int hits = 0;
    for (int index = 0; index < 100; ++index) {
        const Target self{Target::Kind::dummy, index};
        std::vector<Capsule> all;
        const Capsule capsule = capsuleOf(world.dummies[index].character, *game.definitions.character);
        const Nearby plain(placeAround(world, game.definitions, {.dummy = index}, all), capsule.bounds());
        const Nearby sorted(crowd.placeAround(self), capsule.bounds());
        for (int yaw = 0; yaw < 360; yaw += 45) {
            const auto expected = plain.sweep(capsule, math::viewDirection(yaw, 0) * 300.0);
            const auto actual = sorted.sweep(capsule, math::viewDirection(yaw, 0) * 300.0);
            ASSERT_EQ(actual.has_value(), expected.has_value());
            if (actual && expected) {
                EXPECT_EQ(actual->point, expected->point);
                ++hits;
            }
        }
        world.dummies[index].character.position.y += index % 3 * 40;
        world.dummies[index].health = index % 5;
        crowd.follow(self);
    }
    EXPECT_FALSE(world.crowd.isEmpty());
    EXPECT_GT(hits, 300);
}

TEST(Crowds, DummiesFightAndCollideAsTheyWouldWithoutAFarCrowd) {
    const std::string few = "{'type': 'dummy', 'position': [-500, 0, 0], 'team': 2, 'shootsOnSight': true},"
                            "{'type': 'dummy', 'position': [-250, 0, 0], 'health': 30, 'respawnTime': 1},"
                            "{'type': 'dummy', 'position': [-250, 300, 0], 'patrol': [[0, -600, 0]]},"
                            "{'type': 'dummy', 'position': [-230, -300, 0], 'patrol': [[0, 600, 0]]},";
    Game alone = sampleGame(few);
    Game crowded =
        sampleGame(manyObjects(30, "'type': 'dummy', 'position': [{1}, 5000, 0], 'patrol': [[0, 900, 0]]") + few);
    int deaths = 0;
    for (int ticks = 0; ticks < 240; ++ticks) {
        deaths += countEvents(alone, EventType::died, 1);
        crowded.run();
        for (size_t index = 0; index < 4; ++index) {
            ASSERT_EQ(crowded.world.dummies[30 + index].character.position,
                      alone.world.dummies[index].character.position);
            ASSERT_EQ(crowded.world.dummies[30 + index].health, alone.world.dummies[index].health);
        }
    }
    EXPECT_GT(deaths, 0);
}

TEST(Crowds, AShotAfterManyOthersMeetsWhatAFirstOneWould) {
    const std::string shooter = "'type': 'dummy', 'shootsOnSight': true, ";
    const std::string last =
        "{" + shooter +
        "'name': 'Last', 'position': [800, 0, 0], 'yaw': 180},"
        "{'type': 'region', 'name': 'Mist', 'center': [700, 0, 100], 'size': [20, 300, 300], 'weaponTrace': 'overlap'},"
        "{'type': 'door', 'name': 'Curtain', 'center': [640, 0, 120], 'weaponTrace': 'overlap'},"
        "{'type': 'airDrop', 'name': 'Crate', 'position': [500, 0, -3000], 'weaponTrace': 'overlap'},"
        "{'type': 'dummy', 'name': 'Ghost', 'team': 2, 'position': [330, 0, 0], 'weaponTrace': 'overlap'},"
        "{'type': 'horse', 'name': 'Bess', 'position': [130, 0, 0], 'yaw': 90},";
    const std::string other = shooter + "'position': [-800, {0}, 0]";
    for (const int others : {0, 40}) {
        Game game = sampleGame(manyObjects(others, other) + last);
        game.world.players[0].health = 1e6;
        std::vector<std::string> met;
        const Json trace = traceOf(game.run().world, game.definitions);
        for (const Json& event : trace["events"].items())
            if (event["shooter"].text() == "Last" && event["target"].isText())
                met.push_back(event["target"].text());
        EXPECT_EQ(std::ranges::count(game.world.events, EventType::shot, &Event::type), others + 1);
        EXPECT_THAT(met, testing::ElementsAre("Mist", "Curtain", "Crate", "Ghost", "Bess")) << others;
    }
}

TEST(Crowds, ASteadyTickOfOneAllocatesNothing) {
    Game game = sampleGame(manyObjects(60, "'type': 'dummy', 'position': [{1}, {2}, 0], 'patrol': [[0, 90, 0]]"));
    game.run(2);
    const long long before = allocationCount();
    game.run(30);
    EXPECT_EQ(allocationCount(), before);
}

TEST(LargeLevels, CratesThatLandTogetherShareOneRebuilding) {
    const auto allocationsOfLanding = [](int count) {
        Game game = sampleGame(manyObjects(count, "'type': 'airDrop', 'position': [{1}, {2}, -2999]", 100));
        const long long before = allocationCount();
        EXPECT_EQ(countEvents(game, EventType::airDropLanded, 1), count);
        const long long allocations = allocationCount() - before;
        EXPECT_EQ(std::ssize(game.world.props->bodies()), count);
        return allocations;
    };
    EXPECT_LT(allocationsOfLanding(200), 5 * allocationsOfLanding(50));
}

TEST(LargeLevels, ZonesPlayInTheirOrderWhateverTheirIntervals) {
    Game game = sampleGame("{'type': 'effectZone', 'checkInterval': 0.015, 'radius': 100},"
                           "{'type': 'effectZone', 'checkInterval': 0.01, 'radius': 900},"
                           "{'type': 'effectZone', 'checkInterval': 0.005, 'radius': 100, 'position': [500, 0, 0]},"
                           "{'type': 'effectZone', 'checkInterval': 0.002, 'radius': 100}");
    const auto playing = [&] {
        std::vector<int> zones;
        for (const PlayingZone& one : game.run().world.playingZones)
            zones.push_back(one.zone);
        return zones;
    };
    EXPECT_EQ(playing(), (std::vector{0, 1, 3}));
    game.player().character.position.x = 500;
    EXPECT_EQ(playing(), (std::vector{1, 2}));
}

TEST(LargeLevels, AZonesTimerMovesOnWhereRoundingLeavesItsNextCheckDue) {
    // Three of these come to nine ticks and the timers' slack, to the last bit.
    Game game = sampleGame("{'type': 'effectZone', 'checkInterval': 0.050000000333333336}");
    EXPECT_NEAR(game.run(9).world.zoneTimers.at(0).due, 0.2, 1e-6);
}

TEST(LargeLevels, ASwimmerRisesThroughWatersThatStandOnOneAnotherInAnyOrder) {
    std::string waters;
    for (const int layer : {7, 2, 9, 0, 5, 1, 8, 3, 6, 4, 10, 11})
        waters += fmt::format("{{'type': 'water', 'center': [0, 0, {}], 'size': [900, 900, 20]}},", 10 + 20 * layer);
    Game stacked = sampleGame(waters);
    Game whole = sampleGame("{'type': 'water', 'center': [0, 0, 120], 'size': [900, 900, 240]}");
    EXPECT_EQ(stacked.run(60).player().character.mode, MovementMode::swimming);
    EXPECT_EQ(stacked.player().character.position, whole.run(60).player().character.position);
}

TEST(LargeLevels, ATraceHasEachNameOnceInTheLevelsOrder) {
    Game game = sampleGame("{'type': 'dummy', 'name': 'B', 'health': 1}, {'type': 'dummy', 'name': 'A', 'health': 2},"
                           "{'type': 'dummy', 'name': 'B', 'health': 3}");
    const Json trace = traceOf(game.run().world, game.definitions);
    const Json::Object& objects = trace["objects"].members();
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[0].name, "B");
    EXPECT_EQ(objects[0].value["health"], Json(3));
    EXPECT_EQ(objects[1].name, "A");
}

TEST(LargeLevels, ACalledDropPassesOverTheLevelsOwnNames) {
    Game game = sampleGame(manyObjects(40, "'type': 'region', 'name': 'Called{0}'"));
    EXPECT_EQ(callDrop(game.world, 0, 0, game.definitions).name, "Called40");
}

TEST(LargeLevels, ABoxInTwoRegionsOfOneNameCountsOnce) {
    const Game game = sampleGame("{'type': 'region', 'name': 'Camp'}, {'type': 'region', 'name': 'Road'},"
                                 "{'type': 'region', 'name': 'camp'}");
    const std::vector<ScatteredBox> boxes{{.run = 0, .regions = {1, 2, 3}},
                                          {.run = 0, .regions = {3}},
                                          {.run = 1, .regions = {1}},
                                          {.run = 1, .isOffMap = true}};
    const ScatterSummary summary = summarize(boxes, {{}, game.definitions.stage});
    ASSERT_EQ(summary.regions.size(), 2U);
    EXPECT_EQ(summary.regions[0].first, "Camp");
    EXPECT_EQ(summary.regions[0].second.ofBoxes, 0.75);
    EXPECT_EQ(summary.regions[0].second.ofDrops, 0.5);
    EXPECT_EQ(summary.regions[1].second.ofBoxes, 0.25);
    EXPECT_EQ(summary.regions[1].second.ofDrops, 0);
    EXPECT_EQ(summary.offMap.ofBoxes, 0.25);
    EXPECT_EQ(summary.offMap.ofDrops, 0.5);
}

} // namespace
} // namespace stirrup::test
