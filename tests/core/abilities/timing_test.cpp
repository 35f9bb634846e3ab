// The rules of docs/abilities.md under Time, at three tick rates.
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

class AbilityTime : public testing::TestWithParam<int> {
protected:
    /// The ticks whose time is at least `from` and below `to`.
    std::string span(double from, double to) const {
        const int first = game.ticksIn(from);
        const int last = game.ticksIn(to) - 1;
        return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
    }
    std::string tickAt(double time) const { return std::to_string(game.ticksIn(time)); }
    std::string ticksWith(const std::string& tag, double seconds) {
        return game.ticksWhen(game.ticksIn(seconds), [&] {
            const Json tags = game.traced("tags");
            return std::ranges::count(tags.items(), Json(tag)) > 0;
        });
    }
    std::string ticksRunning(const std::string& ability, double seconds) {
        return game.ticksWhen(game.ticksIn(seconds), [&] { return game.isRunning(ability); });
    }
    /// Starts GA_A, and has the key go down in its tick of that time.
    void pressAt(double time, Key key) { game.tap(Key::A).run(game.ticksIn(time) - 1).press(key); }

    AbilityGame game{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Hertz, AbilityTime, testing::Values(30, 60, 240), testing::PrintToStringParamName());

TEST_P(AbilityTime, ItRunsFromTheTickThatAsksUntilItsTimeHasReachedItsLength) {
    game.ability("GA_A", "'duration': 0.5").tap(Key::A);
    EXPECT_EQ(game.traced("abilities"), tree("[{'name': 'GA_A', 'time': 0}]"));
    game.run(game.ticksIn(0.5) - 1);
    EXPECT_TRUE(game.isRunning("GA_A"));
    game.run();
    EXPECT_EQ(game.happened(), "ended GA_A");
    EXPECT_EQ(game.traced("abilities"), Json());
}

TEST_P(AbilityTime, ItActsBeforeTheMovementOfItsFirstTick) {
    game.ability("GA_A", "'windows': [{'type': 'launch', 'velocity': [0, 0, 600]}]");
    const double before = game.player().character.position.z;
    EXPECT_NEAR(game.tap(Key::A).player().character.position.z - before, 600.0 / GetParam(), 0.6);
}

TEST_P(AbilityTime, WithNoDurationItLastsItsSectionOrElseOneTick) {
    game.press(Key::A);
    EXPECT_EQ(ticksRunning("GA_A", 0.2), "0");
    game.asset("AM", "montage", "'sections': [{'name': 'S', 'clip': 'Wave', 'end': 0.8, 'playRate': 2}]");
    game.ability("GA_B", "'montage': 'AM'").press(Key::B);
    EXPECT_EQ(ticksRunning("GA_B", 1), span(0, 0.4));
}

TEST_P(AbilityTime, AWindowIsOpenFromItsFromUntilBeforeItsTo) {
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'tag', 'tag': 'Open', 'from': 0.2, 'to': 0.3}]")
        .press(Key::A);
    EXPECT_EQ(ticksWith("Open", 1), span(0.2, 0.3));
    game.ability("GA_B", "'duration': 0.5, 'windows': [{'type': 'tag', 'tag': 'Whole'}]").press(Key::B);
    EXPECT_EQ(ticksWith("Whole", 1), span(0, 0.5));
}

TEST_P(AbilityTime, OneTooShortToHoldATickIsOpenForTheFirstAfterItsFrom) {
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'tag', 'tag': 'Open', 'from': 0.201, 'to': 0.202}]")
        .press(Key::A);
    EXPECT_EQ(ticksWith("Open", 1), std::to_string(game.ticksIn(0.2) + 1));
}

TEST_P(AbilityTime, ASectionsWindowsGoByItsTimeAfterThePlayRate) {
    game.asset("AM", "montage",
               "'sections': [{'name': 'S', 'clip': 'Wave', 'playRate': 2, 'windows': [{'type': 'tag', 'tag': 'Open', "
               "'from': 0.2, 'to': 0.3}]}]");
    game.ability("GA_A", "'montage': 'AM'").press(Key::A);
    EXPECT_EQ(ticksWith("Open", 1), span(0.2, 0.3));
}

TEST_P(AbilityTime, ALoopOpensItsWindowsEachTimeAndANextSectionFollows) {
    game.asset("AM", "montage",
               "'sections': [{'name': 'In', 'clip': 'Wave', 'end': 0.2, 'next': 'Round'}, {'name': 'Round', 'clip': "
               "'Wave', 'end': 0.4, "
               "'loop': true, 'windows': [{'type': 'tag', 'tag': 'Open', 'from': 0.1, 'to': 0.2}]}]");
    game.ability("GA_A", "'montage': 'AM', 'untilStopped': true").press(Key::A);
    EXPECT_EQ(ticksWith("Open", 1), span(0.3, 0.4) + " " + span(0.7, 0.8));
    game.release(Key::A).run();
    EXPECT_EQ(game.happened(), "ended GA_A");
    EXPECT_EQ(game.traced("montage"), Json());
}

TEST_P(AbilityTime, AbilitiesEndBeforeRequestsAreTried) {
    game.ability("GA_A", "'duration': 0.3, 'tags': ['Busy']").ability("GA_B", "'blockedBy': ['busy']");
    pressAt(0.3, Key::B);
    game.run();
    EXPECT_EQ(game.happened(), "ended GA_A, started GA_B");
}

TEST_P(AbilityTime, ABufferedRequestStartsAsTheCancelWindowOpens) {
    game.ability("GA_A", "'duration': 1, 'tags': ['Busy'], 'windows': [{'type': 'cancel', 'from': 0.4, 'on': 'GA_B'}]");
    game.ability("GA_B", "'blockedBy': ['Busy'], 'bufferTime': 0.2");
    pressAt(0.2, Key::B);
    EXPECT_EQ(game.ticksWhen(game.ticksIn(1), [&] { return game.happened() == "canceled GA_A, started GA_B"; }),
              tickAt(0.2));
}

TEST_P(AbilityTime, ARequestOneTickEarlierThanItsBufferIsRefusedOnceWhenItIsGivenUp) {
    game.ability("GA_A", "'duration': 1, 'tags': ['Busy'], 'windows': [{'type': 'cancel', 'from': 0.4, 'on': 'GA_B'}]");
    game.ability("GA_B", "'blockedBy': ['Busy'], 'bufferTime': 0.2");
    pressAt(0.2 - 1.0 / GetParam(), Key::B);
    EXPECT_EQ(game.ticksWhen(game.ticksIn(0.7), [&] { return game.happened() == "refused GA_B blocked"; }),
              tickAt(0.2));
    EXPECT_TRUE(game.isRunning("GA_A"));
}

TEST_P(AbilityTime, ACooldownCountsFromTheEnd) {
    game.ability("GA_A", "'duration': 0.2, 'cooldown': 0.5, 'bufferTime': 1");
    pressAt(0.3, Key::A);
    EXPECT_EQ(ticksRunning("GA_A", 1), span(0.4, 0.6));
}

TEST_P(AbilityTime, ItsNextStartsAsItEndsAndKnowsHowLongItRan) {
    game.asset("DT", "conditionTable",
               "'inputs': [{'name': 'held', 'kind': 'number', 'source': 'heldTime'}], 'rows': [{'name': 'Short', "
               "'when': {'held': "
               "{'below': 0.5}}}, {'name': 'Long', 'when': {'held': {'from': 0.5}}}]");
    game.ability("GA_B", "'table': 'DT'").ability("GA_A", "'untilStopped': true, 'next': 'GA_B'");
    for (const auto& [ticks, row] : {std::pair(game.ticksIn(0.5) - 1, "Short"), {game.ticksIn(0.5), "Long"}}) {
        game.run(2).press(Key::A).run(ticks).release(Key::A).run();
        EXPECT_EQ(game.happened(), std::string("ended GA_A, started GA_B ") + row);
    }
}

TEST_P(AbilityTime, AnAttributeRegainsOnceItsDelayHasPassed) {
    game.hero("'attributes': [{'name': 'stamina', 'regen': 30, 'regenDelay': 0.5}]")
        .ability("GA_A", "'cost': {'stamina': 40}");
    game.tap(Key::A).run(game.ticksIn(0.5));
    EXPECT_EQ(game.traced("attributes"), tree("{'stamina': 60}"));
    game.run(game.ticksIn(1));
    EXPECT_EQ(game.traced("attributes"), tree("{'stamina': 90}"));
    game.run(game.ticksIn(1));
    EXPECT_EQ(game.traced("attributes"), tree("{'stamina': 100}"));
}

TEST_P(AbilityTime, ADrainEndsItAtZero) {
    game.hero("'attributes': [{'name': 'fuel', 'start': 30}]")
        .ability("GA_A", "'untilStopped': true, 'drain': {'fuel': 60}")
        .press(Key::A);
    EXPECT_EQ(ticksRunning("GA_A", 1), span(0, 0.5));
    EXPECT_EQ(game.traced("attributes"), tree("{'fuel': 0}"));
}

TEST_P(AbilityTime, AHitLandsInItsFirstTickAndTheReactionStartsInTheNext) {
    game.ability("GA_Hurt", "'on': 'hit', 'duration': 0.2")
        .level("{'type': 'dummy', 'name': 'D', 'position': [140, 0, 0], 'abilities': ['GA_Hurt']}");
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'hit', 'from': 0.2, 'to': 0.3}]");
    game.tap(Key::A).run(game.ticksIn(0.2) - 1);
    EXPECT_EQ(game.world.dummies[0].health, 100);
    EXPECT_EQ(game.run().world.dummies[0].health, 80);
    game.run();
    EXPECT_EQ(game.happened(), "started D's GA_Hurt");
    EXPECT_EQ(game.run(game.ticksIn(1)).world.dummies[0].health, 80);
}

TEST_P(AbilityTime, AHitStopHoldsItForThatLong) {
    game.level("{'type': 'dummy', 'position': [140, 0, 0]}");
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'hit', 'from': 0.2, 'to': 0.3, 'hitStop': 0.1}]")
        .press(Key::A);
    EXPECT_EQ(ticksRunning("GA_A", 1), span(0, 0.6));
}

TEST_P(AbilityTime, ADriveGoesItsDistance) {
    game.ability(
        "GA_A",
        "'duration': 0.6, 'windows': [{'type': 'lock'}, {'type': 'drive', 'from': 0.1, 'to': 0.5, 'distance': 400}]");
    EXPECT_NEAR(game.tap(Key::A).run(game.ticksIn(1)).player().character.position.x, 400, 1e-6);
}

TEST_P(AbilityTime, ADummyRepeatsOnItsInterval) {
    game.ability("GA_Swing", "")
        .level("{'type': 'dummy', 'position': [900, 0, 0], 'repeat': 'GA_Swing', 'repeatInterval': 0.5}")
        .restart(GetParam());
    EXPECT_EQ(game.ticksWhen(game.ticksIn(1.2), [&] { return !game.world.dummies[0].abilities.running.empty(); }),
              tickAt(0.5) + " " + tickAt(1));
}

} // namespace

} // namespace stirrup::test
