#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

namespace stirrup::test {

namespace {

/// Whether a door that opens on E does so when one of two players presses a key. The nearer has rebound it to U.
bool opensDoor(int player, Key key) {
    Game game = sampleGame("{'type': 'door', 'center': [200, 0, 120], 'context': 'IMC_Gate', 'action': 'Open'}");
    game.action("Open", "'rebindName': 'Open'").context("IMC_Gate", "{'key': 'E', 'action': 'Open'}");
    game.asset("Mine", "rebinds", "'keys': {'Open': 'U'}");
    game.world = makeWorld(game.definitions, 60,
                           std::array{PlayerStart{.position = Vec3(130, 0, 0), .rebinds = {"Mine", 0}},
                                      PlayerStart{.position = Vec3(120, 80, 0)}});
    game.run(2).world.players[player].input.keys.set(key, {1, 0, 0});
    return countEvents(game, EventType::doorOpened, 5) == 1;
}

TEST(Doors, HearEachPlayersOwnKeys) {
    EXPECT_TRUE(opensDoor(0, Key::U));
    EXPECT_FALSE(opensDoor(0, Key::E));
    EXPECT_TRUE(opensDoor(1, Key::E));
    EXPECT_FALSE(opensDoor(1, Key::U));
}

} // namespace

} // namespace stirrup::test
