#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class LiveEdit : public testing::Test {
protected:
    LiveEdit() {
        game.restart(10).action("Sprint").map(holdFor("0.5"));
        game.settings("'bindings': [{'action': 'Sprint', 'command': 'sprint'}, {'action': 'Sprint', 'event': "
                      "'completed', 'command': 'stopSprinting'}]");
    }

    static std::string holdFor(const std::string& seconds) {
        return "{'key': 'E', 'action': 'Sprint', 'triggers': [{'type': 'hold', 'holdTimeThreshold': " + seconds + "}]}";
    }

    bool sprints() { return game.player().commands.holds(Command::sprint); }

    Game game;
};

TEST_F(LiveEdit, TakesEffectOnTheNextTickAndKeepsTheTimer) {
    EXPECT_EQ(game.states("Sprint", Key::E, "##"), "oo");
    EXPECT_EQ(game.context("IMC", "{'key': 'Q', 'action': 'Sprint'}," + holdFor("0.3")).states("Sprint", Key::E, "#"),
              "T");
}

TEST_F(LiveEdit, ResetsATriggerThatChangedKind) {
    game.states("Sprint", Key::E, "####");
    game.context("IMC", "{'key': 'E', 'action': 'Sprint', 'triggers': [{'type': 'tap'}]}");
    EXPECT_EQ(game.states("Sprint", Key::E, "#."), "oT");
}

TEST_F(LiveEdit, EndsAnActionWhoseKeyOrValueTypeChanged) {
    game.press(Key::E).run(6).action("Sprint", "'valueType': 'axis1d'");
    EXPECT_EQ(game.run().events("Sprint"), "completed");
    game.run(6).context("IMC", "{'key': 'F', 'action': 'Sprint'}");
    EXPECT_EQ(game.run().events("Sprint"), "completed");
    EXPECT_FALSE(sprints());
}

TEST_F(LiveEdit, StopsWhatADeletedActionHadStarted) {
    game.press(Key::E).run(6);
    ASSERT_TRUE(sprints());
    game.erase("Sprint").run();
    EXPECT_FALSE(sprints());
}

TEST_F(LiveEdit, StopsWhatADeletedBindingWouldHaveStopped) {
    game.press(Key::E).run(6).settings("").run();
    EXPECT_FALSE(sprints());
}

TEST_F(LiveEdit, FollowsARename) {
    game.press(Key::E).run(6).project.erase("Sprint.json");
    EXPECT_EQ(game.action("Dash", "'formerNames': ['Sprint']").run().events("Dash"), "triggered");
    EXPECT_TRUE(sprints());
}

TEST_F(LiveEdit, AppliesAChangeToTheStartingContexts) {
    game.context("Extra", "{'key': 'F', 'action': 'Sprint'}").settings("'contexts': [{'context': 'Extra'}]");
    EXPECT_EQ(game.states("Sprint", Key::F, "#"), "T");
    EXPECT_EQ(game.settings("").states("Sprint", Key::F, "#"), ".");
}

TEST_F(LiveEdit, LeavesTheOtherStartingContextsAsTheGameHasThem) {
    game.context("A", "")
        .context("B", "")
        .settings("'contexts': [{'context': 'A'}, {'context': 'B'}]")
        .remove("A")
        .remove("IMC");
    game.settings("'contexts': [{'context': 'A'}, {'context': 'B', 'priority': 3}]");
    ASSERT_EQ(game.player().input.contexts.size(), 1U);
    EXPECT_EQ(game.player().input.contexts[0].priority, 3);
}

TEST_F(LiveEdit, MovesARestingCharacterWithItsLevel) {
    const auto floorAt = [&](const std::string& z) {
        return game
            .asset("Yard", "level",
                   "'objects': [{'type': 'box', 'center': [0, 0, " + z + "], 'size': [900, 900, 100]}]")
            .run(20)
            .player()
            .character.position.z;
    };
    floorAt("-50");
    game.settings("'level': 'Yard'");
    EXPECT_NEAR(floorAt("100"), 152.15, 1e-6);
    EXPECT_NEAR(floorAt("-250"), -197.85, 1e-6);
}

} // namespace
} // namespace stirrup::test
