#include "core/assets/pointer.h"
#include "core/looks/actor_view.h"
#include "core/world/world_view.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

/// One tick of a dismount from a horse that heads along +X.
struct DescentFrame {
    Vec3 feet;
    Vec3 horse;
    double speed; ///< Along the horse's way.
};

Game riderAtSpeed(double speed, const std::string& result, const std::string& mountFields = {},
                  const std::string& objects = {}) {
    Game game = ridingGame(objects);
    game.file("characters/Horse.json",
              fmt::format("{{'type': 'mount', 'table': 'DT_Dismount', 'context': 'IMC_Horse', 'maxSpeed': {}, "
                          "'acceleration': 100000, {}}}",
                          speed, mountFields));
    game.file("tables/DT_Dismount.json",
              fmt::format("{{'type': 'conditionTable', 'fallback': {{'montage': 'AM_Dismount', {}}}}}", result));
    game.press(Key::W).run(5);
    return game;
}

/// From the last tick in the saddle to the one in which the feet are down.
std::vector<DescentFrame> getOff(Game& game) {
    const auto frameNow = [&](double speed) {
        return DescentFrame{game.player().character.position, game.world.horses[0].body.position, speed};
    };
    std::vector frames{frameNow(game.player().character.velocity.x)};
    game.press(Key::Z).release(Key::W);
    do {
        game.run().release(Key::Z);
        frames.push_back(frameNow((game.player().character.position.x - frames.back().feet.x) * 60));
    } while (game.player().riding.phase == Riding::Phase::descending);
    return frames;
}

double worstSlowing(const std::vector<DescentFrame>& frames) {
    double worst = 0;
    for (size_t i = 1; i < frames.size(); ++i)
        worst = std::max(worst, frames[i - 1].speed - frames[i].speed);
    return worst;
}

TEST(Descent, NoSectionLosesMoreThanAMetreASecondInATickAtAnySpeed) {
    for (const char* section :
         {"StepOff", "LegOver", "Vault", "Roll", "Leap", "ClimbDown", "Backflip", "Dive", "OverTheTail", "Missing"}) {
        for (const auto& [speed, braking] : {std::pair(0, 1000), {150, 1000}, {700, 1000}, {3000, 50000}}) {
            Game game = riderAtSpeed(speed, fmt::format("'section': '{}'", section),
                                     fmt::format("'brakingDeceleration': {}", braking));
            const auto frames = getOff(game);
            EXPECT_GT(frames.size(), 25U);
            EXPECT_LE(worstSlowing(frames), 100) << section << " at " << speed;
            EXPECT_EQ(modeOf(game.run(150).player()), "walking");
            EXPECT_EQ(game.player().character.velocity, Vec3());
        }
    }
}

TEST(Descent, ARiderLeavesAGallopWithItsSpeedAndTheHorseThenStops) {
    for (const char* section : {"'section': 'Roll'", "'section': 'Dive'"}) {
        Game game = riderAtSpeed(700, section);
        EXPECT_NEAR(getOff(game).back().speed, 700, 25) << section;
        EXPECT_EQ(game.world.horses[0].rider, -1);
        EXPECT_GT(game.run().player().character.velocity.x, 600) << "it skids on";
        EXPECT_EQ(game.run(90).world.horses[0].speed, 0);
    }
}

TEST(Descent, UntilTheSectionLetsGoItIsTheSameOnAMovingHorseAsOnAStandingOne) {
    for (const double letGoTime : {0.2, 0.9}) {
        const auto framesAt = [&](double speed) {
            Game game = riderAtSpeed(speed, "'section': 'Own'", "'runOnTime': 0");
            game.file("animation/AM_Dismount.json",
                      fmt::format("{{'type': 'montage', 'sections': [{{'name': 'Own', 'clip': 'ClimbDown', "
                                  "'letGoTime': {}}}]}}",
                                  letGoTime));
            return getOff(game);
        };
        const auto standing = framesAt(0);
        const auto moving = framesAt(1500);
        const auto gapAt = [&](size_t tick) {
            return distance(standing.at(tick).feet - standing.at(tick).horse,
                            moving.at(tick).feet - moving.at(tick).horse);
        };
        const auto last = static_cast<size_t>(letGoTime * 60);
        EXPECT_LT(gapAt(last), 0.01);
        EXPECT_GT(gapAt(last + 10), 10) << "the horse brakes, and the rider flies on";
    }
}

TEST(Descent, OnStairsTheFeetComeDownOnTheStepThatIsThenBesideTheHorse) {
    for (const char* section : {"'section': 'ClimbDown'", "'section': 'Roll'"}) {
        for (const double speed : {150, 300, 700}) {
            Game game = riderAtSpeed(speed, section, {},
                                     "{'type': 'stairs', 'position': [100, 0, 0], 'steps': 60, 'width': 900}");
            const auto frames = getOff(game.run(static_cast<int>(60 * 250 / speed)));
            EXPECT_LE(worstSlowing(frames), 100) << section << " at " << speed;
            EXPECT_EQ(game.player().character.mode, MovementMode::walking);
            EXPECT_NEAR(frames.back().feet.z, (frames.back().feet.x - 100) * 18 / 30 + 18, 18);
            for (size_t i = 1; i < frames.size(); ++i)
                EXPECT_LT(std::abs(frames[i].feet.z - frames[i - 1].feet.z), 25) << section << " at " << speed;
        }
    }
}

TEST(Descent, OnStairsTheDrawnSaddleIsOverTheRidersCapsuleAndTheHoovesAreOnTheSteps) {
    for (const double x : {130, 400, 670}) {
        Game game = ridingGame("{'type': 'stairs', 'position': [100, 0, 0], 'steps': 20, 'width': 900},"
                               "{'type': 'box', 'center': [1200, 0, 180], 'size': [1000, 900, 360]}");
        place(game.world, 0, game.definitions, {.riding = "Bess", .horsePosition = Vec3(x, 0, x * 0.6 - 30)});
        const Horse& horse = game.run().world.horses[0];
        const Mount& mount = game.definitions.rules->mountAt(horse.mount);
        const PlacedFigure figure = viewOfMount(horse, mount, *builtInSteed(), 0).body;
        EXPECT_NEAR(figure.toWorld(mount.saddleOffset).x, game.player().character.position.x, 2) << x;
        for (const double end : {-mount.size.x / 4, mount.size.x / 4}) {
            const Vec3 hoof = figure.toWorld({end, 0, 0});
            EXPECT_NEAR(hoof.z, std::clamp((hoof.x - 85) * 0.6, 0.0, 360.0), 18) << x;
        }
    }
}

TEST(Descent, ARiderWhoIsStillInTheAirWhenControlReturnsFliesOn) {
    Game game = riderAtSpeed(1100, "'section': 'Vault'", {},
                             "{'type': 'box', 'center': [0, 0, 450], 'size': [1000, 1000, 900]}");
    place(game.world, 0, game.definitions, {.riding = "Bess", .horsePosition = Vec3(0, 0, 900)});
    double speed = getOff(game.press(Key::W).run(10)).back().speed;
    EXPECT_NEAR(speed, 1100, 1);
    for (int tick = 0; tick < 40; ++tick) {
        const double now = game.run().player().character.velocity.x;
        ASSERT_GT(now, speed - 100) << tick;
        speed = now;
    }
    EXPECT_EQ(modeOf(game.player()), "falling");
}

TEST(Descent, AfterAnEarlyReturnOfControlNothingMovesTheRiderAgain) {
    Game game = riderAtSpeed(700, "'section': 'Roll', 'controlReturnTime': 0.1");
    double speed = getOff(game).back().speed;
    for (int tick = 0; tick < 90; ++tick) {
        const double now = game.run().player().character.velocity.x;
        ASSERT_LE(now, speed + 1e-6) << tick;
        speed = now;
    }
}

TEST(Descent, AWallStopsARiderInMidAir) {
    Game game = riderAtSpeed(700, "'section': 'Roll'", {},
                             "{'type': 'box', 'center': [400, -400, 300], 'size': [20, 660, 600]}");
    const auto frames = getOff(game);
    EXPECT_NEAR(frames.back().feet.x, 390 - game.definitions.character->capsuleRadius, 1);
    EXPECT_LT(game.run(120).player().character.position.x, 390);
}

TEST(Descent, InTheAirItIsRefusedUnlessTheTableAsksAboutThat) {
    Game game = ridingGame();
    tap(game, Key::SpaceBar);
    EXPECT_TRUE(foresee(game.run(20).world, 0, game.definitions).decision.conditions.airborne);
    EXPECT_EQ(tap(game, Key::Z)["events"].items().at(0)["reason"], Json("the horse is in the air"));

    game.file("tables/DT_Dismount.json",
              "{'type': 'conditionTable', 'inputs': [{'name': 'airborne', 'kind': 'bool'}], 'rows': [{'name': 'Bail', "
              "'when': {'airborne': true}, 'montage': 'AM_Dismount', 'section': 'Dive'}]}");
    EXPECT_EQ(tap(game, Key::Z)["events"].items().at(0)["row"], Json("Bail"));
    EXPECT_NEAR(game.run(150).player().character.position.z, floorGap, 1e-6);
}

} // namespace

} // namespace stirrup::test
