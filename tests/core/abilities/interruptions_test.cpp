// What meets an ability in mid-move: a blow, a hit stop, an edit, a death or another press.
#include "core/world/shots/damage.h"
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

class Interruptions : public testing::Test {
protected:
    const CharacterState& body() { return game.player().character; }

    /// A dummy in front of the player, who starts this in tick 30.
    void addFighter(const std::string& ability, const std::string& more = {}) {
        game.ability("GA_Own", ability);
        game.level("{'type': 'dummy', 'position': [120, 0, 0], 'yaw': 180, 'repeat': 'GA_Own', 'repeatInterval': 0.5" +
                   more + "}");
    }
    void runToFightersStart() {
        while (game.world.dummies[0].abilities.running.empty())
            game.run();
    }
    static std::string dash(double to, const std::string& more = {}) {
        return fmt::format("'duration': 2, 'windows': [{{'type': 'drive', 'to': {}, 'distance': 1000, 'easing': "
                           "'linear', 'isWeightless': true{}}}]",
                           to, more);
    }

    AbilityGame game;
};

TEST_F(Interruptions, AGuardCoversTheSameTicksWhoeverMovesFirst) {
    const std::string guard = "'duration': 0.2, 'windows': [{'type': 'guard', 'from': 0.1, 'to': 0.15}]";
    for (int tick = 5; tick <= 10; ++tick) {
        SCOPED_TRACE(tick);
        const double expected = tick >= 6 && tick < 9 ? 100 : 80;
        const auto blowAt = [](int at) {
            return fmt::format("'duration': 0.2, 'windows': [{{'type': 'hit', 'from': {0}, 'to': {0}}}]", at / 60.0);
        };
        game.ability("GA_A", blowAt(tick - 1));
        addFighter(guard);
        runToFightersStart();
        EXPECT_EQ(game.tap(Key::A).run(15).world.dummies[0].health, expected);

        game.ability("GA_A", guard);
        addFighter(blowAt(tick + 1));
        runToFightersStart();
        EXPECT_EQ(game.tap(Key::A).run(15).player().health, expected);
    }
}

TEST_F(Interruptions, TwoLethalBlowsInOneTickBothLand) {
    game.ability("GA_A", "'windows': [{'type': 'hit', 'damage': 500}]");
    addFighter("'duration': 0.2, 'windows': [{'type': 'hit', 'from': 0.01, 'damage': 500}]");
    runToFightersStart();
    game.tap(Key::A);
    EXPECT_FALSE(game.player().isAlive());
    EXPECT_FALSE(game.world.dummies[0].isAlive());
}

TEST_F(Interruptions, ASecondBlowNeitherDelaysTheReactionNorTakesTheKnockbackAway) {
    game.ability("GA_Flinch", "'on': 'hit', 'duration': 1");
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'hit', 'to': 0, 'knockback': [0, 0, 400]}, "
                         "{'type': 'hit', 'to': 0}, {'type': 'hit', 'from': 0.01, 'to': 0.01}]");
    game.level("{'type': 'dummy', 'position': [120, 0, 0], 'abilities': ['GA_Flinch']}").tap(Key::A).run();
    EXPECT_THAT(game.happened(), HasSubstr("started 's GA_Flinch"));
    EXPECT_GT(game.world.dummies[0].character.velocity.z, 300);
}

TEST_F(Interruptions, ARadialKnockbackThrowsEveryoneOutward) {
    game.ability("GA_A", "'windows': [{'type': 'hit', 'offset': [0, 0, 0], 'radius': 300, 'isRadial': true, "
                         "'knockback': [500, 0, 300]}]");
    game.level("{'type': 'dummy', 'position': [-150, 0, 0]}, {'type': 'dummy', 'position': [0, 150, 0]}");
    game.tap(Key::A).run();
    EXPECT_THAT(horizontal(game.world.dummies[0].character.velocity), isNear(-500, 0, 0, 30));
    EXPECT_THAT(horizontal(game.world.dummies[1].character.velocity), isNear(0, 500, 0, 30));
}

TEST_F(Interruptions, RetimingADriveChangesItsSpeedAndNotItsPlace) {
    game.ability("GA_A", dash(0.5)).tap(Key::A).run(14);
    EXPECT_NEAR(body().position.x, 500, 1e-3);
    game.ability("GA_A", dash(1)).run();
    EXPECT_NEAR(body().position.x, 500 + 1000.0 / 60, 1e-3);
}

TEST_F(Interruptions, AWarpWithAnotherGoalOpensAfresh) {
    const auto warp = [](const std::string& toward) {
        return "'duration': 1, 'windows': [{'type': 'warp', 'limit': 900, 'toward': '" + toward + "'}]";
    };
    game.ability("GA_A", warp("target")).level("{'type': 'dummy', 'position': [700, 0, 0]}").tap(Key::A).run(29);
    const Vec3 before = body().position;
    ASSERT_GT(before.x, 200);
    game.ability("GA_A", warp("ledge")).run(5);
    EXPECT_LT(distance(body().position, before), 5);
}

TEST_F(Interruptions, ADriveLeavesAsItShouldHoweverItEnds) {
    const std::array<std::function<void()>, 3> endings{
        [&] { game.erase("GA_A"); }, [&] { game.ability("GA_A", "'duration': 2"); },
        [&] {
            game.player().health = 0;
            reportDeath(game.world, {Target::Kind::player, 0}, {}, game.definitions);
        }};
    for (const auto& end : endings) {
        game.ability("GA_A", dash(0.5)).level({}).tap(Key::SpaceBar).run(10);
        game.tap(Key::A).run(14);
        end();
        game.run(40);
        EXPECT_NEAR(body().position.x, 500, 1e-3) << &end - endings.data();
    }
}

TEST_F(Interruptions, AJumpWaitsForItsCancelWindowByItsOwnBuffer) {
    game.hero("'jumpBufferTime': 0.1");
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'lock'}, {'type': 'cancel', 'from': 0.3, 'on': 'jump'}]");
    for (const int early : {3, 6, 7}) {
        game.level({}).tap(Key::A).run(17 - early);
        game.tap(Key::SpaceBar).run(early);
        EXPECT_EQ(game.isRunning("GA_A"), early > 6) << early;
        EXPECT_EQ(body().mode, early > 6 ? MovementMode::walking : MovementMode::falling) << early;
    }
}

TEST_F(Interruptions, AJumpThatCannotHappenCancelsNothing) {
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'cancel', 'on': 'jump'}]").tap(Key::SpaceBar).run(5);
    game.tap(Key::A).tap(Key::SpaceBar);
    EXPECT_TRUE(game.isRunning("GA_A"));
}

TEST_F(Interruptions, WhatIsAskedForInAHitStopComesAfterIt) {
    game.ability("GA_B", "'duration': 1, 'bufferTime': 0.1, 'blockedBy': ['Busy']");
    game.ability("GA_C", "'windows': [{'type': 'command', 'command': 'jump'}]");
    game.ability("GA_A", "'duration': 1, 'tags': ['Busy'], 'windows': [{'type': 'hit', 'to': 0, 'hitStop': 0.2}, "
                         "{'type': 'cancel', 'from': 0.08, 'on': 'GA_B'}]");
    for (const Key key : {Key::SpaceBar, Key::C, Key::B}) {
        game.level("{'type': 'dummy', 'position': [120, 0, 0]}").tap(Key::A).tap(key).run(10);
        ASSERT_EQ(body().mode, MovementMode::walking);
        game.run(8);
        EXPECT_TRUE(key == Key::B ? game.isRunning("GA_B") : body().mode == MovementMode::falling);
    }
}

TEST_F(Interruptions, APressThatCancelsDropsAnOlderOneAndAnUnrelatedPressDoesNot) {
    game.ability("GA_B", "'duration': 1, 'bufferTime': 0.5, 'blockedBy': ['Busy']").ability("GA_C", "'duration': 1");
    for (const bool cancels : {true, false}) {
        game.ability("GA_A", fmt::format("'duration': 0.2, 'tags': ['Busy'], 'windows': [{}]",
                                         cancels ? "{'type': 'cancel', 'on': 'GA_C'}" : ""));
        game.level({}).tap(Key::A).tap(Key::B).tap(Key::C).run(15);
        EXPECT_EQ(game.isRunning("GA_B"), !cancels);
    }
}

TEST_F(Interruptions, ATagThatIsLostAndGainedInOneTickTriggersAgain) {
    game.ability("GA_A", "'duration': 0.1, 'tags': ['Hot'], 'next': 'GA_A'").ability("GA_B", "'on': 'Hot'");
    game.hero("'abilities': ['GA_B']").tap(Key::A);
    EXPECT_EQ(game.ticksWhen(14, [&] { return game.isRunning("GA_B"); }), "0 6 12");
}

TEST_F(Interruptions, TheDeadCanFollowTheirDeathWithAnotherAbility) {
    game.ability("GA_A", "'on': 'died', 'next': 'GA_B'").ability("GA_B", "'duration': 1");
    game.ability("GA_C", "'on': 'State.Dead', 'duration': 1").hero("'abilities': ['GA_A', 'GA_C']");
    game.player().health = 0;
    reportDeath(game.world, {Target::Kind::player, 0}, {}, game.definitions);
    game.run(4);
    EXPECT_TRUE(game.isRunning("GA_B"));
    EXPECT_TRUE(game.isRunning("GA_C"));
}

} // namespace

} // namespace stirrup::test
