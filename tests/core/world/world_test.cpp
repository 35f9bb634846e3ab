#include "core/models/loaders.h"
#include "core/replay/trace.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class Playing : public testing::Test {
protected:
    Playing() {
        game.project = Project::open(STIRRUP_SOURCE_DIR "/samples/frontier", fileLoaders);
        game.definitions = game.project.definitions();
        game.restart();
    }

    const CharacterState& character() { return game.player().character; }

    /// Busy input that goes on changing: moving, looking, jumping, and a context that comes and goes.
    void play(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            const auto now = game.world.ticksDone;
            game.press(Key::W)
                .set(Key::Mouse2D, now % 50 < 10 ? 30 : 0)
                .set(Key::SpaceBar, now % 90 < 5 ? 1 : 0)
                .set(Key::Q, now % 70 < 9 ? 1 : 0)
                .run();
        }
    }

    Game game;
};

TEST_F(Playing, MovesInTheTickOfThePress) {
    game.press(Key::W).run();
    EXPECT_THAT(character().position, isNear(0.57, 0, 2.15, 0.005));
    EXPECT_THAT(character().velocity, isNear(34.13, 0, 0, 0.005));
}

TEST_F(Playing, MovesRelativeToTheView) {
    game.set(Key::Mouse2D, 90 / 0.175, 20).run();
    EXPECT_NEAR(game.player().commands.yaw, 90, 1e-9);
    EXPECT_NEAR(game.player().commands.pitch, -14 + 3.5, 1e-9) << "mouse up looks up";
    EXPECT_THAT(unit(game.press(Key::D).run().player().character.velocity), isNear(-1, 0, 0));
}

TEST_F(Playing, ThePauseCommandFreezesTheCharacterUntilGivenAgain) {
    const Vec3 before = game.press(Key::W).run(10).player().character.position;
    EXPECT_EQ(game.press(Key::P).run(10).player().character.position, before);
    EXPECT_GT(game.release(Key::P).run().press(Key::P).run(2).player().character.position.x, before.x);
}

TEST_F(Playing, ALongFallRespawns) {
    game.world = makeWorld(game.definitions, 60, std::vector<PlayerStart>{{.position = Vec3(9000, 0, 0)}});
    while (game.run().world.events.empty())
        ASSERT_LT(game.world.ticksDone, 600);
    EXPECT_EQ(game.world.events[0].type, EventType::respawned);
    EXPECT_THAT(character().position, isNear(0, 0, 2.15, 1e-6));
}

TEST_F(Playing, ACopyIsASnapshot) {
    play(100);
    const World snapshot = game.world;
    play(400);
    const auto hash = hashOf(game.world, game.definitions);
    game.world = snapshot;
    EXPECT_NE(hashOf(game.world, game.definitions), hash);
    play(400);
    EXPECT_EQ(hashOf(game.world, game.definitions), hash);
}

TEST_F(Playing, ASteadyTickAllocatesNothing) {
    play(500); // Until the air drop has landed.
    const long long before = allocationCount();
    play(2000);
    EXPECT_EQ(allocationCount(), before);
    World copy = game.world;
    tick(copy, game.definitions);
    EXPECT_GT(allocationCount(), before) << "the counter sees a copy of " << copy.players.size() << " player";
}

TEST(Bindings, RunEveryStartedFirst) {
    Game game;
    game.action("A").map("{'key': 'E', 'action': 'A'}");
    game.settings("'bindings': [{'action': 'A', 'command': 'sprint'}, {'action': 'A', 'event': 'started', 'command': "
                  "'stopSprinting'}]");
    EXPECT_TRUE(game.press(Key::E).run().player().commands.holds(Command::sprint));
}

TEST(Pawn, DropsInputWhileIgnoringItUnlessForced) {
    Pawn pawn{.ignoresInput = true};
    pawn.addMovementInput({1, 0, 0});
    pawn.addMovementInput({0, 1, 0}, 0.5, true);
    EXPECT_THAT(pawn.consumeMovementInput(), isNear(0, 0.5, 0));
    EXPECT_THAT(pawn.consumeMovementInput(), isNear(0, 0, 0));
}

} // namespace
} // namespace stirrup::test
