#include "core/assets/pointer.h"
#include "core/collision/nearby.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"
#include "core/world/world_view.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"
#include <fmt/format.h>
#include <set>

namespace stirrup::test {

namespace {

Conditions sensed(const Game& game) {
    return foresee(game.world, 0, game.definitions).decision.conditions;
}
Json dismount(Game& game, Key key = Key::E) {
    return tap(game, key)["events"].items().at(0);
}
std::string box(const std::string& center, const std::string& size) {
    return "{'type': 'box', 'center': [" + center + "], 'size': [" + size + "]},";
}

TEST(Riding, TheSamplesTakesReachEveryRowOfItsTable) {
    const Game game = sampleGame();
    std::set<std::string> reached;
    for (const std::string_view name : game.project.catalog().namesOfType(Take::typeName)) {
        for (Playback playback(game.project.named(name)->as<Take>(), game.project); !playback.isOver();) {
            playback.tick();
            for (const Json trace = playback.world.decisions.empty() ? Json()
                                                                     : traceOf(playback.world, playback.definitions);
                 const Json& event : trace["events"].items())
                reached.insert(event["row"].text());
        }
    }
    for (const TableRow& row : game.project.named("DT_Dismount")->as<ConditionTable>()->rows)
        EXPECT_TRUE(reached.contains(row.name)) << row.name;
}

TEST(Riding, TheGaitFollowsTheStick) {
    for (const auto& [push, gait] :
         {std::pair(0.0, Gait::standing), {0.4, Gait::walking}, {0.6, Gait::running}, {1.0, Gait::galloping}}) {
        Game game = ridingGame();
        game.set(Key::Gamepad_Left2D, 0, push).run(90);
        EXPECT_EQ(sensed(game).movement, gait);
        EXPECT_EQ(sensed(game).context, push > 0 ? Situation::mounted : Situation::normal);
    }
}

TEST(Riding, UntaggedGroundIsNamedByItsAngle) {
    for (const auto& [angle, ground] :
         {std::pair(4, "flat"), {5, "slope"}, {24, "slope"}, {25, "stairs"}, {45, "uneven"}}) {
        Game game = ridingGame(fmt::format(
            "{{'type': 'ramp', 'position': [500, 0, 0], 'length': 900, 'width': 900, 'angle': {}}}", angle));
        place(game.world, 0, game.definitions,
              {.riding = "Bess", .horsePosition = Vec3(800, 0, 300 * math::tan(angle) + 25)});
        game.run(30);
        EXPECT_EQ(sensed(game).slopeAngle, angle);
        EXPECT_EQ(sensed(game).ground, ground);
        EXPECT_FALSE(sensed(game).obstacleAhead) << "ground that it can walk up is no obstacle";
    }
}

TEST(Riding, AnObstacleCountsWithinItsDistance) {
    EXPECT_TRUE(sensed(ridingGame(box("245, 0, 100", "100, 900, 200"))).obstacleAhead);
    EXPECT_FALSE(sensed(ridingGame(box("255, 0, 100", "100, 900, 200"))).obstacleAhead);
}

TEST(Riding, TheHorsesContextComesAndGoesWithTheSaddle) {
    Game game = ridingGame();
    EXPECT_EQ(dismount(game)["row"], Json("StepOff"));
    EXPECT_EQ(game.run(100).player().input.contexts.size(), 1U);
    EXPECT_LT(game.player().character.position.y, -90);
    // The key that mounts is the one that dismounts, and holding it must not do both.
    game.press(Key::E).run(30);
    EXPECT_EQ(modeOf(game.player()), "riding");
    EXPECT_EQ(game.player().input.contexts.size(), 2U);
}

TEST(Riding, BoxedInTheRiderStaysAndIsToldWhy) {
    Game game = ridingGame(box("0, 80, 200", "900, 20, 400") + box("0, -80, 200", "900, 20, 400") +
                           box("-130, 0, 200", "20, 900, 400"));
    EXPECT_EQ(dismount(game)["reason"], Json("both sides and the rear are blocked"));
    EXPECT_EQ(modeOf(game.run(60).player()), "riding");
}

TEST(Riding, ControlReturnsWhenTheRowSaysAndAMissingSectionStillGetsTheRiderDown) {
    for (const auto& [result, ticks] : {std::pair("'section': 'StepOff'", 90),
                                        {"'section': 'StepOff', 'controlReturnTime': 1.2", 72},
                                        {"'section': 'Gone'", 30}}) {
        Game game = ridingGame();
        game.file("tables/DT_Dismount.json",
                  fmt::format("{{'type': 'conditionTable', 'fallback': {{'montage': 'AM_Dismount', {}}}}}", result));
        int locked = 0;
        for (game.press(Key::E).run(); game.player().lockLeft > 0; game.run())
            ++locked;
        EXPECT_NEAR(locked, ticks, 1) << result;
        EXPECT_EQ(modeOf(game.run(5).player()), "walking");
    }
}

TEST(Riding, AnEarlyReturnOfControlEndsOnTheSameSpot) {
    for (const double time : {0.0, 0.2, 1.5}) {
        Game game = ridingGame();
        game.file("tables/DT_Dismount.json",
                  fmt::format(
                      "{{'type': 'conditionTable', 'fallback': {{'montage': 'AM_Dismount', 'controlReturnTime': {}}}}}",
                      time));
        dismount(game);
        EXPECT_NEAR(game.run(120).player().character.position.y, -111, 3) << time;
    }
}

TEST(Riding, ARiderGetsOffOntoAMovingFloor) {
    Game game = ridingGame("{'type': 'box', 'center': [0, 2000, 290], 'size': [400, 400, 20], 'path': {'offset': "
                           "[9000, 0, 0], 'speed': 400}}");
    place(game.world, 0, game.definitions, {.riding = "Bess", .horsePosition = Vec3(0, 2000, 300)});
    dismount(game.run(10));
    const Vec3 feet = game.run(120).player().character.position;
    EXPECT_THAT(feet - game.world.horses[0].body.position, isNear(0, -111, 0, 12));
}

TEST(Riding, AContextThatWasActiveBeforeMountingStaysAfterward) {
    Game game = ridingGame();
    dismount(game);
    game.run(100).add("IMC_Horse", -3).run();
    tap(game, Key::E);
    EXPECT_EQ(dismount(game.run(40))["type"], Json("dismount"));
    EXPECT_EQ(std::ranges::count(game.player().input.contexts, -3, &ActiveContext::priority), 1);
}

TEST(Riding, ASurfaceThatTheTableDoesNotListIsReported) {
    EXPECT_THAT(ridingGame("{'type': 'box', 'center': [900, 0, 0], 'surface': 'mud'}").problems(),
                HasSubstr("tagged \"mud\""));
}

TEST(Riding, InputsCanBeFedByTogglesActionsAndHealth) {
    Game game = ridingGame();
    game.file("tables/DT_Dismount.json",
              "{'type': 'conditionTable', 'inputs': [{'name': 'wounded', 'kind': 'bool', 'source': 'toggle'},"
              "{'name': 'aims', 'kind': 'bool', 'source': 'action', 'action': 'IA_Aim'}, {'name': 'hp', 'kind': "
              "'number', 'source': 'health'}],"
              "'rows': [{'name': 'All', 'when': {'wounded': true, 'aims': true, 'hp': {'from': 100}}}]}");
    setToggle(game.world, "wounded", true);
    EXPECT_EQ(foresee(game.run().world, 0, game.definitions).decision.row, -1);
    EXPECT_EQ(dismount(game.press(Key::RightMouseButton))["row"], Json("All"));
}

TEST(Riding, DeletingTheHorseOrItsMontageInMidActionStrandsNoOne) {
    Game game = ridingGame();
    dismount(game);
    game.erase("animation/AM_Dismount").run(120);
    EXPECT_EQ(modeOf(game.player()), "walking");
    game = ridingGame();
    game.file("levels/Yard.json", "{'type': 'level', 'objects': [" + box("0, 0, -50", "900, 900, 100") + "]}").run(60);
    EXPECT_EQ(modeOf(game.player()), "walking");
    EXPECT_EQ(game.player().input.contexts.size(), 1U);
}

TEST(Riding, ALandingTableUsesTheSameMechanism) {
    Game game = sampleGame();
    place(game.world, 0, game.definitions, {Vec3(0, 0, 900)});
    while (game.world.decisions.empty() && game.world.ticksDone < 200)
        game.run();
    const Json landing = traceOf(game.world, game.definitions)["events"].items().at(1);
    EXPECT_EQ(landing["row"], Json("Hard"));
    EXPECT_NEAR(landing["conditions"]["fallSpeed"].number(), std::sqrt(2 * 980 * 898), 20);
}

TEST(Riding, RandomRidesNeverEndInsideAnythingOrSenseTheImpossible) {
    int dismounts = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        Random random(seed);
        std::string objects;
        for (int i = 0; i < 60; ++i) {
            const Vec3 at = random.between({-1200, -1200, 0}, {1200, 1200, 0});
            if (length(at) > 450)
                objects +=
                    random.oneIn(3)
                        ? fmt::format(
                              "{{'type': 'ramp', 'position': [{}, {}, 0], 'length': 300, 'angle': {}, 'yaw': {}}},",
                              at.x, at.y, 3 + random.below(55), random.below(360))
                        : box(fmt::format("{}, {}, {}", at.x, at.y, random.below(220)),
                              fmt::format("{}, {}, 90", 20 + random.below(300), 20 + random.below(300)));
        }
        Game game = ridingGame(objects);
        for (int tick = 0; tick < 6000; ++tick) {
            Player& player = game.player();
            if (player.riding.phase == Riding::Phase::onFoot)
                place(game.world, 0, game.definitions,
                      {.riding = "Bess",
                       .horsePosition = length(game.world.horses[0].body.position) < 1300
                                            ? std::optional(game.world.horses[0].body.position)
                                            : std::nullopt});
            if (random.oneIn(40))
                game.set(Key::Gamepad_Left2D, random.between(-1, 1), random.between(-1, 1));
            game.set(Key::Z, random.oneIn(250) ? 1 : 0)
                .set(Key::X, random.oneIn(250) ? 1 : 0)
                .set(Key::SpaceBar, random.oneIn(200) ? 1 : 0)
                .run();
            Capsule capsule = capsuleOf(player.character, *game.definitions.character);
            capsule.radius -= 0.01;
            ASSERT_TRUE(Nearby(game.definitions.stage->placeAt(0), capsule.bounds()).fits(capsule))
                << "seed " << seed << ", tick " << tick << ", " << modeOf(player);
            for (const Decision& decision : game.world.decisions) {
                ++dismounts;
                ASSERT_GE(decision.row, 0) << "the table has no gaps, so this was listed as impossible";
            }
        }
    }
    EXPECT_GT(dismounts, 150);
}

} // namespace

} // namespace stirrup::test
