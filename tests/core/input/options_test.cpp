#include "core/project/bundle.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

#include <stirrup/stirrup.hpp>

namespace stirrup::test {

namespace {

Game& withOptions(Game& game, const std::string& options) {
    useProfile(game.asset("Mine", "rebinds", "'options': [" + options + "]").player().input, 0);
    return game;
}

TEST(Toggle, OnePressSwitchesItOnAndTheNextOff) {
    Game onMapping;
    onMapping.action("A").map("{'key': 'K', 'action': 'A', 'triggers': [{'type': 'toggle'}]}");
    EXPECT_EQ(onMapping.states("A", Key::K, ".##...##..#."), ".TTTTT....TT");
    Game onAction;
    onAction.action("A", "'triggers': [{'type': 'toggle'}]")
        .map("{'key': 'K', 'action': 'A'}, {'key': 'L', 'action': 'A'}");
    EXPECT_EQ(onAction.states("A", Key::K, "#.."), "TTT");
    EXPECT_EQ(onAction.states("A", Key::L, "#.."), "...") << "any of its keys switches it off";
}

TEST(Toggle, AlsoEndsWithAnotherAction) {
    Game game;
    game.action("Move")
        .action("A", "'triggers': [{'type': 'toggle', 'until': 'Move'}]")
        .map("{'key': 'K', 'action': 'A'}, {'key': 'W', 'action': 'Move'}");
    EXPECT_EQ(game.states("A", Key::K, "#."), "TT");
    EXPECT_EQ(game.states("A", Key::W, "##..."), "TTT..");
}

TEST(Options, MakeTheSamplesSprintAToggleWithOneSetting) {
    Game game = sampleGame("");
    withOptions(game, "{'action': 'IA_Sprint', 'activation': 'toggle'}").press(Key::W);
    tap(game, Key::LeftShift);
    EXPECT_NEAR(length(game.run(60).player().character.velocity), 800, 1e-6);
    tap(game, Key::LeftShift);
    EXPECT_NEAR(length(game.run(60).player().character.velocity), 500, 1e-6);
}

TEST(Options, HoldTakesAnAuthoredToggleAway) {
    Game game;
    game.action("A", "'triggers': [{'type': 'toggle'}]").map("{'key': 'K', 'action': 'A'}");
    EXPECT_EQ(withOptions(game, "{'action': 'A', 'activation': 'hold'}").states("A", Key::K, "##..#."), "TT..T.");
}

TEST(Options, ScaleAndInvertOneDeviceAfterItsDeadZone) {
    Game game;
    game.action("A", "'valueType': 'axis2d'")
        .map("{'key': 'Gamepad_Left2D', 'action': 'A', 'modifiers': [{'type': 'deadZone'}]}, {'key': 'D', 'action': "
             "'A'}");
    withOptions(game,
                "{'action': 'A', 'device': 'gamepad', 'sensitivity': 4, 'verticalSensitivity': 0.5, 'invertY': true}");
    EXPECT_THAT(game.set(Key::Gamepad_Left2D, 0.36, 0.48).run()["A"].value, isNear(1.2, -0.8, 0));
    EXPECT_THAT(game.set(Key::Gamepad_Left2D, 0.1, 0).press(Key::D).run()["A"].value, isNear(1, 0, 0));
}

TEST(Options, LastWhileAnActionsSmoothingRunsOutAndSpareItsFlickStick) {
    const auto sumAfterAPush = [](const std::string& modifier) {
        Game game;
        game.action("A", "'valueType': 'axis2d', 'modifiers': [" + modifier + "]")
            .map("{'key': 'Gamepad_Right2D', 'action': 'A'}");
        withOptions(game, "{'action': 'A', 'sensitivity': 2, 'invertX': true}");
        double sum = 0;
        for (int tick = 0; tick < 120; ++tick)
            sum += game.set(Key::Gamepad_Right2D, tick == 0 ? 1 : 0).run()["A"].value.x;
        return sum;
    };
    EXPECT_NEAR(sumAfterAPush("{'type': 'smooth', 'halfLife': 0.05}"), -2, 0.01);
    EXPECT_NEAR(sumAfterAPush("{'type': 'flickStick', 'degreesPerUnit': 1}"), 90, 1e-9);
}

TEST(Options, AGameSetsThemThroughC) {
    const runtime::Bundle bundle = runtime::Bundle::parse(writeBundle(sampleGame().project));
    runtime::Player player(bundle);
    const auto stateAfterATap = [&] {
        for (const double value : {1, 0, 0}) {
            player.setKey("LeftShift", value);
            player.tick(1.0 / 60);
        }
        return player.action("IA_Sprint").state;
    };
    player.setOption("IA_Sprint", STIRRUP_ANY_DEVICE, {STIRRUP_TOGGLE, 1, 1, 0, 0});
    EXPECT_EQ(stateAfterATap(), STIRRUP_STATE_TRIGGERED);
    player.clearOption("IA_Sprint", STIRRUP_ANY_DEVICE);
    EXPECT_EQ(stateAfterATap(), STIRRUP_STATE_NONE);
}

TEST(KeyProfiles, APlayerWhoHasOneGetsItsMappingsInPlaceOfTheContexts) {
    Game game;
    game.action("A")
        .context("IMC_Lefty", "{'key': 'L', 'action': 'A'}")
        .context("IMC", "{'key': 'K', 'action': 'A'}",
                 "'profileOverrides': [{'profile': 'Lefty', 'context': 'IMC_Lefty'}]")
        .add("IMC");
    EXPECT_EQ(game.states("A", Key::L, "#.") + game.states("A", Key::K, "#."), "..T.");
    useProfile(game.asset("Mine", "rebinds", "'keyProfile': 'lefty'").player().input, 0);
    EXPECT_EQ(game.states("A", Key::L, "#.") + game.states("A", Key::K, "#."), "T...");
    EXPECT_EQ(game.remove("IMC").states("A", Key::L, "#."), "..");
}

TEST(SmoothDeltaMethods, EachClosesItsShareOfTheGap) {
    using enum Smoothing;
    const auto shareOf = [](Smoothing method, double speed) { return SmoothDelta{speed, method, 3}.shareOf(2, 0.01); };
    EXPECT_DOUBLE_EQ(shareOf(interpTo, 10), 0.1);
    EXPECT_DOUBLE_EQ(shareOf(interpConstantTo, 10), 0.05);
    EXPECT_NEAR(shareOf(interpCircularIn, 0.6), 0.2, 1e-12);
    EXPECT_NEAR(shareOf(interpEaseOut, 0.5), 0.875, 1e-12);
    EXPECT_NEAR(shareOf(interpExpoIn, 0.9), 0.5, 1e-12);
    EXPECT_NEAR(shareOf(interpSinInOut, 2.0 / 3), 0.75, 1e-12);
}

/// The sum of X over some time, with the stick held there.
double turnOver(Game& game, double seconds, double x, double y) {
    double sum = 0;
    game.set(Key::Gamepad_Right2D, x, y);
    for (long ticks = std::lround(seconds / game.world.dt()); ticks > 0; --ticks)
        sum += game.run()["A"].value.x;
    return sum;
}

Game stickGame(const std::string& modifiers, int rate) {
    Game game;
    game.action("A", "'valueType': 'axis2d'")
        .restart(rate)
        .map("{'key': 'Gamepad_Right2D', 'action': 'A', 'modifiers': [" + modifiers + "]}");
    return game;
}

TEST(LookAcceleration, TurnsAsFarAtAnyRateAndOnlyAtTheEdge) {
    for (const int rate : {30, 60, 144}) {
        Game game = stickGame("{'type': 'lookAcceleration'}, {'type': 'scaleByDeltaTime'}", rate);
        EXPECT_NEAR(turnOver(game, 1, 1, 0), 1 + 0.2 + 0.5, 1e-9);
        EXPECT_NEAR(turnOver(game, 1, 0.5, 0), 0.5, 1e-9);
    }
}

TEST(FlickStick, FlicksToTheStickThenFollowsItRoundAndFinishesAfterARelease) {
    for (const int rate : {30, 60, 120}) {
        Game game = stickGame("{'type': 'flickStick', 'degreesPerUnit': 1}", rate);
        EXPECT_NEAR(turnOver(game, 0.2, 1, 0), 90, 1e-9);
        EXPECT_NEAR(turnOver(game, 0.2, 0.8, 0.8), 45, 1e-9);
        EXPECT_NEAR(turnOver(game, 0.2, 0, 0), 0, 1e-9);
        const double begun = turnOver(game, 1.0 / rate, -1, 0);
        EXPECT_GT(begun, -60);
        EXPECT_NEAR(begun + turnOver(game, 0.2, 0, 0), -90, 1e-9);
    }
}

} // namespace

} // namespace stirrup::test
