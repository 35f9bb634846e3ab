#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class Contexts : public testing::Test {
protected:
    Contexts() {
        game.action("Jump")
            .action("Rear")
            .action("Move", "'valueType': 'axis1d'")
            .action("Steer", "'valueType': 'axis1d'");
        game.context("Foot",
                     "{'key': 'SpaceBar', 'action': 'Jump'}, {'key': 'W', 'action': 'Move', 'rebindName': 'Forward'}");
        game.context("Horse", "{'key': 'SpaceBar', 'action': 'Rear'}, {'key': 'W', 'action': 'Steer'}");
    }

    bool fires(const std::string& action) const { return game[action].state == TriggerState::triggered; }

    Game game;
};

TEST_F(Contexts, AHigherOneConsumesItsKeys) {
    game.add("Foot").add("Horse", 1).press(Key::SpaceBar).run();
    EXPECT_TRUE(fires("Rear"));
    EXPECT_FALSE(fires("Jump"));
    game.action("Rear", "'consumeInput': false").release(Key::SpaceBar).run().press(Key::SpaceBar).run();
    EXPECT_TRUE(fires("Jump"));
}

TEST_F(Contexts, OnATieTheFirstAddedWinsAndAddingAgainKeepsItsPlace) {
    EXPECT_FALSE(game.add("Foot", -1).add("Horse").press(Key::W).run()["Move"].isLive);
    game.add("Foot", 0).run();
    EXPECT_TRUE(fires("Move"));
    EXPECT_FALSE(fires("Steer"));
}

TEST_F(Contexts, AHeldButtonSitsOutWhileAHeldAxisCarriesOn) {
    game.add("Foot").press(Key::SpaceBar).press(Key::W).run().add("Horse", 1).run();
    EXPECT_EQ(game.events("Jump"), "completed");
    EXPECT_TRUE(fires("Steer"));
    EXPECT_EQ(game.states("Rear", Key::SpaceBar, "##.#"), "...T");
    EXPECT_EQ(game.remove("Horse").states("Jump", Key::SpaceBar, "#.#"), "..T");
}

TEST_F(Contexts, AMappingThatSitsOutMissesTheRelease) {
    game.action("Rear", "'triggers': [{'type': 'released'}]").press(Key::SpaceBar).run().add("Horse");
    EXPECT_EQ(game.states("Rear", Key::SpaceBar, "#..#."), "...oT");
}

TEST_F(Contexts, HeldKeysCountWhenAskedTo) {
    game.add("Foot").press(Key::SpaceBar).run().add("Horse", 1, false).run();
    EXPECT_TRUE(fires("Rear"));
    game.remove("Horse", false).run();
    EXPECT_TRUE(fires("Jump"));
}

TEST_F(Contexts, SurvivingMappingsKeepTheirTimers) {
    game.restart(10)
        .context("Menu", "{'key': 'E', 'action': 'Rear', 'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.4}]}")
        .add("Menu");
    EXPECT_EQ(game.states("Rear", Key::E, "##"), "oo");
    EXPECT_EQ(game.add("Foot", 5).states("Rear", Key::E, "##"), "oT");
}

TEST_F(Contexts, CountedOnesNeedAsManyRemovalsAsAdditions) {
    game.context("Counted", "{'key': 'E', 'action': 'Rear'}", "'registration': 'counted'");
    game.add("Counted")
        .add("Counted")
        .add("Foot")
        .add("Foot")
        .remove("Counted")
        .remove("Foot")
        .press(Key::E)
        .press(Key::W)
        .run();
    EXPECT_TRUE(fires("Rear"));
    EXPECT_FALSE(fires("Move"));
    EXPECT_EQ(game.remove("Counted").run().events("Rear"), "completed");
}

TEST_F(Contexts, NoneIsNeverConsumed) {
    game.context("High", "{'action': 'Jump'}")
        .context("Low", "{'action': 'Rear', 'triggers': [{'type': 'repeatedTap'}]}");
    EXPECT_TRUE(game.add("High", 1).add("Low").run()["Rear"].isLive);
}

TEST_F(Contexts, ARebindChangesOnePlayerOnly) {
    game.asset("Lefty", "rebinds", "'keys': {'forward': 'Up'}").settings("'contexts': [{'context': 'Foot'}]");
    game.world = makeWorld(game.definitions, 60, std::vector<PlayerStart>{{.rebinds = {"Lefty", 0}}, {}});
    const auto moves = [&](int player) {
        return game.world.players[player].input.actions[findByName(game.definitions.input->actions, "Move")].isLive;
    };
    for (Player& player : game.world.players)
        player.input.keys.set(Key::Up, {1, 0, 0});
    game.run();
    EXPECT_TRUE(moves(0));
    EXPECT_FALSE(moves(1));
}

TEST_F(Contexts, RebindingAKeyLeavesThePadButtonOfAnotherContext) {
    game.action("Jump", "'rebindName': 'Jump'")
        .context("Pad", "{'key': 'Gamepad_FaceButton_Bottom', 'action': 'Jump'}")
        .add("Foot")
        .add("Pad");
    useProfile(game.asset("Mine", "rebinds", "'keys': {'Jump': 'E'}").player().input, 0);
    EXPECT_EQ(game.states("Jump", Key::E, "#."), "T.");
    EXPECT_EQ(game.states("Jump", Key::Gamepad_FaceButton_Bottom, "#."), "T.");
}

TEST_F(Contexts, AnActionsRebindNameHasASlotForEachMapping) {
    game.action("Jump", "'rebindName': 'Jump'")
        .map("{'key': 'SpaceBar', 'action': 'Jump'}, {'key': 'Gamepad_FaceButton_Bottom', 'action': 'Jump'}");
    const auto keysWith = [&](const std::string& keys) {
        useProfile(game.asset("Mine", "rebinds", "'keys': {'Jump': " + keys + "}").player().input, 0);
        const InputInstance& input = game.run().player().input;
        return std::pair(input.mappings[input.list[0]].key, input.mappings[input.list[1]].key);
    };
    EXPECT_EQ(keysWith("'F'"), std::pair(Key::F, Key::Gamepad_FaceButton_Bottom));
    EXPECT_EQ(keysWith("[null, 'Gamepad_DPad_Up']"), std::pair(Key::SpaceBar, Key::Gamepad_DPad_Up));
}

} // namespace
} // namespace stirrup::test
