#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

/// At 10 Hz, so that a tick is 0.1 s. A trigger must behave the same on a mapping and on an action.
std::string statesOf(const std::string& triggers, std::string_view keys) {
    const std::string stack = "'triggers': [" + triggers + "]";
    Game onMapping;
    onMapping.restart(10).action("A").map("{'key': 'E', 'action': 'A', " + stack + "}");
    Game onAction;
    onAction.restart(10).action("A", stack).map("{'key': 'E', 'action': 'A'}");
    std::string states = onMapping.states("A", Key::E, keys);
    EXPECT_EQ(onAction.states("A", Key::E, keys), states);
    return states;
}

TEST(Trigger, NoneFollowsTheKey) {
    EXPECT_EQ(statesOf("", ".##.#"), ".TT.T");
}
TEST(Trigger, Down) {
    EXPECT_EQ(statesOf("{'type': 'down'}", ".##.#"), ".TT.T");
}
TEST(Trigger, Pressed) {
    EXPECT_EQ(statesOf("{'type': 'pressed'}", ".###.#"), ".T...T");
}
TEST(Trigger, Released) {
    EXPECT_EQ(statesOf("{'type': 'released'}", ".##.."), ".ooT.");
}
TEST(Trigger, Hold) {
    EXPECT_EQ(statesOf("{'type': 'hold', 'holdTimeThreshold': 0.3}", "##.####."), "oo.ooTT.");
}
TEST(Trigger, HoldOneShot) {
    EXPECT_EQ(statesOf("{'type': 'hold', 'holdTimeThreshold': 0.2, 'isOneShot': true}", "####.##"), "oT...oT");
}
TEST(Trigger, HoldAndReleaseCountsTheReleaseTick) {
    EXPECT_EQ(statesOf("{'type': 'holdAndRelease', 'holdTimeThreshold': 0.3}", "#.##.."), "o.ooT.");
}
TEST(Trigger, Tap) {
    EXPECT_EQ(statesOf("{'type': 'tap', 'tapReleaseTimeThreshold': 0.3}", "##..###."), "ooT.oo..");
}
TEST(Trigger, Pulse) {
    EXPECT_EQ(statesOf("{'type': 'pulse', 'interval': 0.2}", "######.#"), "ToToTo.T");
}
TEST(Trigger, PulseWithoutAStartAndWithALimit) {
    EXPECT_EQ(statesOf("{'type': 'pulse', 'interval': 0.2, 'triggerOnStart': false, 'triggerLimit': 2}", "#######.###"),
              "ooToT...ooT");
}
TEST(Trigger, RepeatedTap) {
    EXPECT_EQ(statesOf("{'type': 'repeatedTap'}", "#..#.."), "ooooT.");
}
TEST(Trigger, RepeatedTapForgetsAfterTheDelay) {
    EXPECT_EQ(statesOf("{'type': 'repeatedTap', 'repeatDelay': 0.2}", "#....#.#."), "oooo.oooT");
}
TEST(Trigger, RepeatedTapIsBrokenByALongPress) {
    EXPECT_EQ(statesOf("{'type': 'repeatedTap'}", "#.##.#."), "ooo..oo");
}
TEST(Trigger, AStackIsItsHighest) {
    EXPECT_EQ(statesOf("{'type': 'pressed'}, {'type': 'hold', 'holdTimeThreshold': 0.3}", "####."), "ToTT.");
}
TEST(Trigger, AnUnknownOneActsAsDown) {
    EXPECT_EQ(statesOf("{'type': 'flick'}", ".##."), ".TT.");
}

TEST(Trigger, AOneSecondHoldFiresOnItsLastTickAtAnyRate) {
    for (const int rate : {30, 60, 144, 1000}) {
        Game game;
        game.restart(rate).action("A", "'triggers': [{'type': 'hold'}]").map("{'key': 'E', 'action': 'A'}");
        EXPECT_EQ(game.press(Key::E).run(rate - 1)["A"].state, TriggerState::ongoing) << rate;
        EXPECT_EQ(game.run()["A"].state, TriggerState::triggered) << rate;
    }
}

TEST(Trigger, IsActuatedFromItsThreshold) {
    Game game;
    game.action("A", "'valueType': 'axis2d', 'triggers': [{'type': 'down'}]")
        .map("{'key': 'Gamepad_Left2D', 'action': 'A'}");
    EXPECT_EQ(game.set(Key::Gamepad_Left2D, 0.3, 0.39).run()["A"].state, TriggerState::none);
    EXPECT_THAT(game["A"].value, isNear(0.3, 0.39, 0));
    EXPECT_EQ(game.set(Key::Gamepad_Left2D, 0.3, 0.4).run()["A"].state, TriggerState::triggered);
}

/// The combo is A, B, C, and X cancels it. Each letter of `keys` is the key that is down on that tick.
std::string comboStates(std::string_view keys) {
    Game game;
    game.restart(10).action("A").action("B").action("C").action("X");
    game.action("Combo", "'triggers': [{'type': 'combo', 'cancelActions': [{'action': 'X'}], 'steps': "
                         "[{'action': 'A'}, {'action': 'B', 'timeToPressKey': 0.3}, {'action': 'C'}]}]");
    game.map("{'key': 'A', 'action': 'A'}, {'key': 'B', 'action': 'B'}, {'key': 'C', 'action': 'C'},"
             "{'key': 'X', 'action': 'X'}, {'key': 'None', 'action': 'Combo'}");
    std::string states;
    for (const char down : keys) {
        for (const Key key : {Key::A, Key::B, Key::C, Key::X})
            game.set(key, nameOf(key)[0] == down ? 1 : 0);
        states += game.states("Combo", Key::None, ".");
    }
    return states;
}

TEST(Combo, FiresTheTickAfterItsLastStep) {
    EXPECT_EQ(comboStates("ABC.."), ".ooT.");
}
TEST(Combo, CountsAHeldKeyOnce) {
    EXPECT_EQ(comboStates("AAABBC."), ".oooooT");
}
TEST(Combo, ResetsWhenAStepIsLate) {
    EXPECT_EQ(comboStates("A...BC."), ".oooo..");
}
TEST(Combo, ResetsOnAStepOutOfTurn) {
    EXPECT_EQ(comboStates("ACBC."), ".o...");
}
TEST(Combo, StartsAgainFromItsFirstStep) {
    EXPECT_EQ(comboStates("ABABC."), ".ooooT");
}
TEST(Combo, IsCancelled) {
    EXPECT_EQ(comboStates("ABXC."), ".oo..");
}

} // namespace
} // namespace stirrup::test
