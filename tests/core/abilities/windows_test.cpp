#include "core/world/world_view.h"
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

class Windows : public testing::Test {
protected:
    /// Starts an ability of a second with these.
    AbilityGame& perform(const std::string& windows) {
        return game.ability("GA_A", "'duration': 1, 'windows': [" + windows + "]").tap(Key::A);
    }
    const CharacterState& body() { return game.player().character; }

    /// A dummy whose blow of 20 lands on the player, at tick 30.
    void addAttacker(double x) {
        game.ability("GA_Swing", "'duration': 0.5, 'windows': [{'type': 'hit', 'to': 0.1, 'knockback': [0, 0, 400]}]");
        game.level(fmt::format("{{'type': 'dummy', 'name': 'D', 'position': [{}, 0, 0], 'yaw': {}, 'repeat': "
                               "'GA_Swing', 'repeatInterval': 0.5}}",
                               x, x > 0 ? 180 : 0));
    }

    AbilityGame game;
};

TEST_F(Windows, ALockIgnoresAllOrOnlyWhatItLists) {
    game.press(Key::W);
    perform("{'type': 'lock'}").tap(Key::SpaceBar).run(30);
    EXPECT_THAT(body().velocity, isNear(0, 0, 0));
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'lock', 'commands': ['jump']}]")
        .tap(Key::SpaceBar)
        .run(10);
    EXPECT_GT(body().velocity.x, 100);
    EXPECT_EQ(body().mode, MovementMode::walking);
}

TEST_F(Windows, AHitIsSweptSparesTeammatesAndDoesNotReachThroughAWall) {
    const std::string lunge = "{'type': 'drive', 'to': 0.05, 'distance': 900, 'easing': 'linear'}, {'type': 'hit', "
                              "'offset': [0, 100, 90], 'radius': 20}";
    game.level("{'type': 'dummy', 'position': [450, 130, 0]}, {'type': 'dummy', 'position': [750, 130, 0], 'team': 0}");
    perform(lunge).run(10);
    EXPECT_EQ(game.world.dummies[0].health, 80);
    EXPECT_EQ(game.world.dummies[1].health, 100);
    game.level("{'type': 'dummy', 'position': [450, 130, 0]}, {'type': 'box', 'center': [450, 60, 150], 'size': [2000, "
               "4, 300]}");
    EXPECT_EQ(perform(lunge).run(10).world.dummies[0].health, 100);
}

TEST_F(Windows, AHitKnocksBackInTheAttackersFrameAndTellsATableOfItself) {
    game.asset(
        "DT", "conditionTable",
        "'inputs': [{'name': 'a', 'kind': 'enum', 'values': ['front', 'back'], 'source': 'hitDirection'}, {'name': "
        "'b', 'kind': 'enum', "
        "'values': ['Fire'], 'source': 'hitTag'}], 'rows': [{'name': 'Burnt', 'when': {'a': 'back', 'b': 'Fire'}}]");
    game.ability("GA_Hurt", "'on': 'hit', 'table': 'DT'")
        .level("{'type': 'dummy', 'name': 'D', 'position': [140, 0, 0], 'abilities': ['GA_Hurt']}");
    perform("{'type': 'hit', 'hitTag': 'Fire', 'knockback': [0, 300, 500]}").run();
    EXPECT_EQ(game.happened(), "started D's GA_Hurt Burnt");
    EXPECT_THAT(game.world.dummies[0].character.velocity, isNear(0, 300, 480, 20));
}

TEST_F(Windows, AGuardCoversItsAngleAndStartsWhatItNamesWhateverBlocksThat) {
    game.ability("GA_Reel", "'duration': 1, 'blockedBy': ['Mode']");
    const std::string guard = "{'type': 'guard', 'angle': 60, 'damageScale': 0.25, 'attackerGets': 'GA_Reel'}";
    addAttacker(140);
    EXPECT_EQ(perform(guard).run(35).player().health, 95);
    EXPECT_TRUE(game.world.dummies[0].abilities.find(findByName(game.definitions.rules->abilities, "GA_Reel")));
    addAttacker(-140);
    EXPECT_EQ(perform(guard).run(35).player().health, 80);
}

TEST_F(Windows, AGuardThatCannotBePaidForLetsTheHitThrough) {
    game.hero("'attributes': [{'name': 'poise', 'max': 50}]");
    addAttacker(140);
    game.ability("GA_A", "'duration': 9, 'windows': [{'type': 'guard', 'cost': {'poise': 30}}]").tap(Key::A).run(35);
    EXPECT_EQ(game.player().health, 100);
    EXPECT_EQ(game.run(30).player().health, 80);
    EXPECT_EQ(game.traced("attributes"), tree("{'poise': 20}"));
}

TEST_F(Windows, InvulnerableTakesNeitherDamageNorKnockback) {
    addAttacker(140);
    EXPECT_EQ(perform("{'type': 'tag', 'tag': 'invulnerable'}").run(33).player().health, 100);
    EXPECT_EQ(body().mode, MovementMode::walking);
}

TEST_F(Windows, ALaunchReplacesAddsOrKeepsEachPart) {
    for (const auto& [level, speed] : {std::pair("replace", 100), {"add", 700}, {"keep", 600}}) {
        game.hero("'gravityScale': 0.0001, 'airControl': 0").press(Key::W).run(60);
        perform(fmt::format("{{'type': 'launch', 'velocity': [100, 0, 300], 'horizontal': '{}'}}", level));
        EXPECT_THAT(body().velocity, isNear(speed, 0, 300, 0.1)) << level;
    }
}

TEST_F(Windows, ADriveStopsAtAWallAndAGrappleCompletesOnArrival) {
    game.level("{'type': 'box', 'center': [1050, 0, 500], 'size': [100, 1000, 1000]}");
    perform("{'type': 'drive', 'distance': 5000}").run(70);
    EXPECT_NEAR(body().position.x, 1000 - game.definitions.character->capsuleRadius, 1);
    game.restart().run();
    game.ability("GA_B",
                 "'duration': 9, 'next': 'GA_C', 'windows': [{'type': 'drive', 'toward': 'aimPoint', 'speed': 2000}]")
        .tap(Key::B);
    EXPECT_EQ(game.ticksWhen(60, [&] { return game.isRunning("GA_C"); }), "27");
    EXPECT_GT(body().position.x, 880);
}

TEST_F(Windows, AWarpEndsAtAnEnemyWithinItsLimitAndIgnoresOneBeyond) {
    for (const auto& [x, end] : {std::pair(400, 290), {800, 0}}) {
        game.level(fmt::format("{{'type': 'dummy', 'position': [{}, 0, 0]}}", x));
        perform("{'type': 'warp', 'to': 0.3, 'limit': 300}").run(60);
        EXPECT_NEAR(body().position.x, end, 1);
    }
}

TEST_F(Windows, TheOverrideThatOpenedLastWinsAndTwoLeaveNothingBehind) {
    game.ability("GA_B", "'duration': 1, 'windows': [{'type': 'override', 'values': {'maxWalkSpeed': 300}}]")
        .press(Key::W);
    EXPECT_NEAR(perform("{'type': 'override', 'values': {'maxWalkSpeed': 100}}").run(29).player().character.velocity.x,
                100, 1e-6);
    EXPECT_NEAR(game.tap(Key::B).run(25).player().character.velocity.x, 300, 1e-6);
    EXPECT_NEAR(game.run(30).player().character.velocity.x, 300, 1e-6);
    EXPECT_NEAR(game.run(60).player().character.velocity.x, 600, 1e-6);
}

TEST_F(Windows, AnOverrideReachesTheCamera) {
    const double usual = viewOf(game.world, 0, game.definitions).fieldOfView;
    perform("{'type': 'override', 'values': {'thirdPersonCamera': {'fieldOfView': 50}}}").run(55);
    EXPECT_NEAR(viewOf(game.world, 0, game.definitions).fieldOfView, 50, 1e-6);
    game.run(120);
    EXPECT_NEAR(viewOf(game.world, 0, game.definitions).fieldOfView, usual, 1e-6);
}

TEST_F(Windows, AWallRunEndsWhereTheWallDoes) {
    game.level("{'type': 'box', 'center': [400, -100, 300], 'size': [800, 100, 600]}").press(Key::W).run(30);
    game.ability("GA_A", "'duration': 9, 'windows': [{'type': 'wallRun', 'gravityScale': 0}]")
        .tap(Key::SpaceBar)
        .tap(Key::A);
    const double rising = body().velocity.z;
    while (game.isRunning("GA_A") && game.world.ticksDone < 200) {
        EXPECT_NEAR(body().velocity.x, 600, 1e-6);
        game.run();
    }
    EXPECT_NEAR(body().position.x, 820, 15);
    EXPECT_NEAR(body().velocity.z, rising, 40);
}

TEST_F(Windows, LockOnTurnsToTheEnemyNearestTheViewAndEndsWithNone) {
    game.level("{'type': 'dummy', 'position': [600, 600, 0]}, {'type': 'dummy', 'position': [-200, 0, 0]}");
    perform("{'type': 'lockOn'}").run(40);
    EXPECT_NEAR(game.player().commands.yaw, 45, 1e-6);
    EXPECT_NEAR(body().facing, 45, 1e-6);
    game.level("");
    perform("{'type': 'lockOn'}").run();
    EXPECT_EQ(game.happened(), "ended GA_A");
}

TEST_F(Windows, AWheelGivesItsSectorWhenItCloses) {
    game.action("IA_Point", "'valueType': 'axis2d'")
        .context("IMC_Wheel", "{'key': 'Gamepad_Right2D', 'action': 'IA_Point'}");
    game.ability("GA_A", "'untilStopped': true, 'windows': [{'type': 'context', 'context': 'IMC_Wheel'}, {'type': "
                         "'wheel', 'action': 'IA_Point', "
                         "'sectors': [{'ability': 'GA_B'}, {'ability': 'GA_C'}, {'command': 'jump'}, {}]}]");
    game.press(Key::A)
        .run(3)
        .set(Key::Gamepad_Right2D, 1, 0)
        .run(3)
        .set(Key::Gamepad_Right2D, 0, 0)
        .run(3)
        .release(Key::A)
        .run();
    EXPECT_EQ(game.happened(), "ended GA_A, started GA_C");
    game.run(2).press(Key::A).run(3).set(Key::Gamepad_Right2D, 0, -1).run(3).release(Key::A).run();
    EXPECT_EQ(body().mode, MovementMode::falling);
}

TEST_F(Windows, AttributesCommandsAndCuesActOnceOrSteadily) {
    game.hero("'attributes': [{'name': 'heat', 'start': 0}]");
    perform("{'type': 'attribute', 'attribute': 'heat', 'to': 0.5, 'amount': 10, 'perSecond': 40}, {'type': 'command', "
            "'from': 0.1, 'command': 'jump'}, {'type': 'cue', 'from': 0.2, 'name': 'Whoosh'}");
    const auto has = [&](const char* type) {
        const Json trace = game.trace();
        return std::ranges::any_of(trace["events"].items(),
                                   [&](const Json& event) { return event["type"].text() == type; });
    };
    EXPECT_EQ(game.ticksWhen(70, [&] { return has("jumped") || has("cue"); }), "5 11");
    EXPECT_EQ(game.traced("attributes"), tree("{'heat': 30}"));
}

TEST(SectionWindows, RunWhoeverPlaysTheSection) {
    AbilityGame game;
    game.asset("AM", "montage",
               "'sections': [{'name': 'Land', 'clip': 'LandSoft', 'windows': [{'type': 'tag', 'tag': 'Invulnerable', "
               "'to': 0.2}]}]");
    game.asset("DT", "conditionTable", "'fallback': {'montage': 'AM'}");
    game.hero("'landingTable': 'DT'").press(Key::SpaceBar);
    EXPECT_EQ(game.ticksWhen(90, [&] { return !game.traced("tags").isNull(); }), "51-63");
}

} // namespace

} // namespace stirrup::test
