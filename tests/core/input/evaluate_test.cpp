#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

constexpr auto triggered = TriggerState::triggered;
constexpr auto none = TriggerState::none;

TEST(Events, FollowTheTable) {
    Game game;
    game.restart(10)
        .action("A", "'triggers': [{'type': 'pulse', 'interval': 0.2, 'triggerOnStart': false}]")
        .map("{'key': 'E', 'action': 'A'}");
    std::vector<std::string> seen;
    for (const char down : std::string_view("####..###."))
        seen.push_back(game.set(Key::E, down == '#' ? 1 : 0).run().events("A"));
    EXPECT_THAT(seen, testing::ElementsAre("started", "ongoing", "triggered", "ongoing", "canceled", "", "started",
                                           "ongoing", "triggered", "completed"));
}

TEST(Events, CompletedStillCarriesTheTotals) {
    Game game;
    game.restart(10)
        .action("A", "'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.3}]")
        .map("{'key': 'E', 'action': 'A'}");
    game.states("A", Key::E, "####.");
    EXPECT_NEAR(game["A"].elapsedTime, 0.4, 1e-9);
    EXPECT_NEAR(game["A"].triggeredTime, 0.2, 1e-9);
    EXPECT_EQ(game.run()["A"].elapsedTime, 0);
}

double merged(const std::string& accumulation, double first, double second) {
    Game game;
    game.action("A", "'valueType': 'axis1d', 'accumulation': '" + accumulation + "'");
    game.map("{'key': 'Gamepad_LeftX', 'action': 'A'}, {'key': 'Gamepad_RightX', 'action': 'A'}");
    return game.set(Key::Gamepad_LeftX, first).set(Key::Gamepad_RightX, second).run()["A"].value.x;
}

TEST(Merge, HighestAbsoluteKeepsTheLargerAndTheLaterOnATie) {
    EXPECT_EQ(merged("highestAbsolute", -0.3, 0.5), 0.5);
    EXPECT_EQ(merged("highestAbsolute", -0.7, 0.5), -0.7);
    EXPECT_EQ(merged("highestAbsolute", 0.1 + 0.2, -0.3), -0.3);
}

TEST(Merge, CumulativeAdds) {
    EXPECT_NEAR(merged("cumulative", -0.7, 0.75), 0.05, 1e-12);
}

TEST(Action, WithTriggersAtBothLevelsNeedsBoth) {
    Game game;
    game.restart(10).action("A", "'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.2}]");
    game.map("{'key': 'E', 'action': 'A', 'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.3}]},"
             "{'key': 'F', 'action': 'A', 'triggers': [{'type': 'pressed'}]}");
    EXPECT_EQ(game.states("A", Key::E, "####.."), "ooTT..");
    EXPECT_EQ(game.states("A", Key::F, "###"), "o..");
}

TEST(Action, WhoseModifiersZeroItIsNoneUnlessGated) {
    Game game;
    game.action("A", "'valueType': 'axis1d', 'modifiers': [{'type': 'deadZone'}]");
    game.map("{'key': 'Gamepad_LeftX', 'action': 'A'}, {'key': 'Gamepad_RightX', 'action': 'A', 'triggers': [{'type': "
             "'down', 'actuationThreshold': 0.1}]}");
    EXPECT_EQ(game.set(Key::Gamepad_LeftX, 0.15).run()["A"].state, none);
    EXPECT_EQ(game.set(Key::Gamepad_RightX, 0.15).run()["A"].state, triggered);
}

TEST(Pause, ForcesNoneKeepsTimersRunningAndStartsAgainAfterwards) {
    Game game;
    game.restart(10)
        .action("A", "'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.3}]")
        .action("Menu", "'triggerWhenPaused': true");
    game.map("{'key': 'E', 'action': 'A'}, {'key': 'E', 'action': 'Menu'}").press(Key::E).run();
    game.world.isPaused = true;
    EXPECT_EQ(game.run().events("A"), "canceled");
    EXPECT_EQ(game.events("Menu"), "triggered");
    game.world.isPaused = false;
    EXPECT_EQ(game.run().events("A"), "started triggered");
}

TEST(FedAction, ActsAsAPlainKeyThroughTheActionsOwnStacks) {
    Game game;
    game.restart(10).action("A", "'triggers': [{'type': 'released'}]");
    feedAction(game.player().input, 0, {1, 0, 0});
    EXPECT_EQ(game.states("A", Key::None, ".."), "oo");
    feedAction(game.player().input, 0, {});
    EXPECT_EQ(game.states("A", Key::None, ".."), "T.");
}

class Chords : public testing::Test {
protected:
    Chords() { game.action("Shift").action("Ctrl").action("Walk").action("Run").action("Dash"); }

    Game game;
    const std::string modifierKeys =
        "{'key': 'LeftShift', 'action': 'Shift'}, {'key': 'LeftControl', 'action': 'Ctrl'}";
    const std::string walk = "{'key': 'W', 'action': 'Walk'}";
    const std::string run = "{'key': 'W', 'action': 'Run', 'triggers': [{'type': 'chordAction', 'action': 'Shift'}]}";
};

TEST_F(Chords, GateAndBlockInTheSameTickWhateverTheirOrder) {
    game.map(walk + "," + run + "," + modifierKeys).press(Key::W).run();
    EXPECT_EQ(game["Walk"].state, triggered);
    EXPECT_EQ(game["Run"].state, none);
    EXPECT_EQ(game["Run"].value.x, 1) << "an unmet chord still merges its value";
    game.press(Key::LeftShift).run();
    EXPECT_EQ(game.events("Walk"), "completed");
    EXPECT_EQ(game.events("Run"), "started triggered");
    EXPECT_EQ(game.release(Key::W).run()["Run"].state, none);
}

TEST_F(Chords, StillBlockOnTheReleaseThatWouldFireAPlainTap) {
    for (const char* plain : {"tap", "released"}) {
        game.map(std::string("{'key': 'W', 'action': 'Walk', 'triggers': [{'type': '") + plain + "'}]}," + run + "," +
                 modifierKeys);
        EXPECT_EQ(game.press(Key::LeftShift).states("Walk", Key::W, "##.."), "....");
        game.states("Walk", Key::W, "##");
        EXPECT_EQ(game.release(Key::LeftShift).states("Walk", Key::W, ".."), "..") << "both come up together";
        EXPECT_EQ(game.states("Walk", Key::W, "##.."), "ooT.");
    }
}

TEST_F(Chords, SilenceTheTriggeredEventOfTheActionsThatTheyName) {
    game.map(run + "," + modifierKeys).press(Key::LeftShift).press(Key::LeftControl).press(Key::W).run();
    EXPECT_EQ(game.events("Shift"), "started");
    EXPECT_EQ(game["Shift"].state, triggered);
    EXPECT_EQ(game.events("Ctrl"), "started triggered");
    EXPECT_EQ(game.release(Key::W).run().events("Shift"), "triggered");
    game.settings("'onlyTriggerLastActionInChord': false").press(Key::W).run();
    EXPECT_EQ(game.events("Run"), "started triggered");
    EXPECT_EQ(game.events("Shift"), "triggered");
}

TEST_F(Chords, SilenceNothingWhileTheirOwnActionWaits) {
    game.action("Run", "'triggers': [{'type': 'hold'}]").map(run + "," + modifierKeys);
    EXPECT_EQ(game.press(Key::LeftShift).press(Key::W).run(5).events("Shift"), "triggered");
}

TEST_F(Chords, MoreChordsBlockFewer) {
    game.map(run +
             ", {'key': 'W', 'action': 'Dash', 'triggers': [{'type': 'chordAction', 'action': 'Shift'}, {'type': "
             "'chordAction', 'action': 'Ctrl'}]}," +
             modifierKeys);
    EXPECT_EQ(game.press(Key::W).press(Key::LeftShift).run()["Run"].state, triggered);
    EXPECT_EQ(game.press(Key::LeftControl).run()["Run"].state, none);
    EXPECT_EQ(game["Dash"].state, triggered);
}

TEST_F(Chords, WithPressedBlockForOneTickOnly) {
    game.map(walk +
             ", {'key': 'W', 'action': 'Run', 'triggers': [{'type': 'chordAction', 'action': 'Shift'}, {'type': "
             "'pressed'}]}," +
             modifierKeys);
    EXPECT_EQ(game.press(Key::LeftShift).states("Walk", Key::W, "###"), ".TT");
}

TEST_F(Chords, IgnoreTheNamedActionsOwnTriggers) {
    game.action("Shift", "'triggers': [{'type': 'hold'}]").map(run + "," + modifierKeys);
    EXPECT_EQ(game.press(Key::W).press(Key::LeftShift).run()["Run"].state, triggered);
}

TEST_F(Chords, OnAnActionCountOnEachMappingAndDoNotConsume) {
    game.action("Run", "'triggers': [{'type': 'chordAction', 'action': 'Shift'}]");
    game.context("High", "{'key': 'W', 'action': 'Run'}").add("High", 1).map(walk + "," + modifierKeys);
    EXPECT_EQ(game.press(Key::W).run()["Walk"].state, triggered);
    EXPECT_EQ(game.press(Key::LeftShift).run()["Walk"].state, none);
    EXPECT_EQ(game["Run"].state, triggered);
}

TEST_F(Chords, InALaterContextDoNotBlock) {
    game.action("Walk", "'consumeInput': false").context("High", walk).add("High", 1).map(run + "," + modifierKeys);
    EXPECT_EQ(game.press(Key::W).press(Key::LeftShift).run()["Walk"].state, triggered);
    EXPECT_EQ(game["Run"].state, triggered);
}

TEST_F(Chords, BlockAnActionWithTriggersOfItsOwn) {
    game.action("Walk", "'triggers': [{'type': 'down'}]").map(walk + "," + run + "," + modifierKeys);
    EXPECT_EQ(game.press(Key::W).press(Key::LeftShift).run()["Walk"].state, none);
}

TEST_F(Chords, NeverBlockTheActionThatTheyName) {
    game.map(run + ", {'key': 'W', 'action': 'Shift'}");
    EXPECT_EQ(game.press(Key::W).run()["Shift"].state, triggered);
}

TEST_F(Chords, AChainIsReportedInBothAssets) {
    game.context("Keys",
                 "{'key': 'LeftShift', 'action': 'Shift', 'triggers': [{'type': 'chordAction', 'action': 'Ctrl'}]}")
        .map(run);
    EXPECT_THAT(game.problems(), HasSubstr("IMC.json:1: error: mapping 1, trigger 1 is a chord that names \"Shift\", "
                                           "which has a chord of its own in Keys"));
}

TEST_F(Chords, CannotBeChained) {
    game.map(run +
             ", {'key': 'LeftShift', 'action': 'Shift', 'triggers': [{'type': 'chordAction', 'action': 'Ctrl'}]}");
    EXPECT_THAT(game.problems(), HasSubstr("IMC.json:1: error: mapping 2, trigger 1 is a chord on \"Shift\""));
}

} // namespace
} // namespace stirrup::test
