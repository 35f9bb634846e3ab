#include "tests/support/ability_game.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

TEST(AbilityStarts, EachRefusalHasItsReason) {
    const auto reasonWith = [](const std::string& fields) {
        AbilityGame game;
        game.hero("'attributes': [{'name': 'mana', 'start': 30}]")
            .asset("DT", "conditionTable",
                   "'inputs': [{'name': 'on', 'kind': 'bool'}], 'rows': [{'when': {'on': true}}]");
        game.ability("GA_A", fields).tap(Key::A).run();
        return game.tap(Key::A).happened();
    };
    EXPECT_EQ(reasonWith(""), "started GA_A");
    EXPECT_EQ(reasonWith("'duration': 1"), "refused GA_A running");
    EXPECT_EQ(reasonWith("'requires': ['Mode.Falling']"), "refused GA_A requires");
    EXPECT_EQ(reasonWith("'blockedBy': ['mode']"), "refused GA_A blocked");
    EXPECT_EQ(reasonWith("'cost': {'Mana': 20}"), "refused GA_A cost");
    EXPECT_EQ(reasonWith("'cooldown': 1"), "refused GA_A cooldown");
    EXPECT_EQ(reasonWith("'table': 'DT'"), "refused GA_A no-row");
}

TEST(AbilityStarts, AskingForATagMatchesThoseBelowItAndNotThoseAbove) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 1, 'tags': ['Attacking.Light']").tap(Key::A);
    for (const auto& [tag, isHeld] : {std::pair("attacking", true),
                                      {"Attacking.LIGHT", true},
                                      {"Attacking.Light.Fast", false},
                                      {"Attack", false}}) {
        game.ability("GA_B", fmt::format("'requires': ['{}']", tag)).run();
        EXPECT_EQ(game.tap(Key::B).happened(), isHeld ? "started GA_B" : "refused GA_B requires") << tag;
    }
}

TEST(AbilityStarts, ATagIsHeldWhileAnythingGrantsIt) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 0.1, 'tags': ['Lit']").ability("GA_B", "'duration': 0.5, 'tags': ['Lit']");
    game.tap(Key::A).tap(Key::B).run(20);
    EXPECT_EQ(game.traced("tags"), tree("['Lit']"));
    game.run(20);
    EXPECT_EQ(game.traced("tags"), Json());
}

TEST(AbilityStarts, ACancelPaysForWhatItLeadsIntoAndStaysIfThatCannotStart) {
    AbilityGame game;
    game.hero("'attributes': [{'name': 'mana', 'max': 50}]")
        .ability("GA_Two", "'duration': 0.1, 'cost': {'mana': 30}, 'blockedBy': ['Busy']");
    game.ability("GA_A", "'duration': 1, 'cost': {'mana': 5}, 'tags': ['Busy'], 'windows': [{'type': 'cancel', 'on': "
                         "'GA_A', 'into': 'GA_Two'}]");
    game.tap(Key::A).run();
    EXPECT_EQ(game.tap(Key::A).happened(), "canceled GA_A, started GA_Two");
    EXPECT_EQ(game.traced("attributes"), tree("{'mana': 15}"));
    game.run(10);
    game.tap(Key::A).run();
    EXPECT_EQ(game.tap(Key::A).happened(), "refused GA_A cost");
    EXPECT_TRUE(game.isRunning("GA_A"));
}

TEST(AbilityStarts, ABuiltInCommandCancelsThroughALock) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'lock'}, {'type': 'cancel', 'from': 0.2, 'on': 'jump'}]")
        .tap(Key::A);
    EXPECT_EQ(game.tap(Key::SpaceBar).traced("mode"), Json("walking"));
    game.run(15);
    EXPECT_EQ(game.tap(Key::SpaceBar).happened(), "canceled GA_A");
    EXPECT_EQ(game.traced("mode"), Json("falling"));
}

TEST(AbilityStarts, OnlyTheNewestRequestIsKeptAndAStopDropsIt) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 0.3, 'tags': ['Busy']").ability("GA_B", "'blockedBy': ['Busy'], 'bufferTime': 1");
    game.ability("GA_C", "'blockedBy': ['Busy'], 'bufferTime': 1, 'untilStopped': true").tap(Key::A).tap(Key::B);
    EXPECT_EQ(game.tap(Key::C).happened(), "refused GA_B blocked");
    EXPECT_EQ(game.ticksWhen(60, [&] { return game.isRunning("GA_B") || game.isRunning("GA_C"); }), "");
}

TEST(AbilityStarts, TagsEndItCanceledOrCompleteIt) {
    for (const auto& [fields, outcome] : {std::pair("'endsWithout': ['Mode.Walking']", "canceled GA_A"),
                                          {"'endsWith': ['State.Rising']", "canceled GA_A"},
                                          {"'completesWith': ['Mode.Falling']", "ended GA_A, started GA_B"}}) {
        AbilityGame game;
        game.ability("GA_A", std::string("'duration': 9, 'next': 'GA_B', ") + fields)
            .tap(Key::A)
            .tap(Key::SpaceBar)
            .run();
        EXPECT_EQ(game.happened(), outcome);
    }
}

TEST(AbilityStarts, AListedOneStartsInTheTickAfterItsEventOrTag) {
    for (const auto& [on, ticks] : {std::pair("jumped", "1"), {"Mode.Falling", "1"}, {"landed", "52"}}) {
        AbilityGame game;
        game.ability("GA_Own", fmt::format("'on': '{}'", on))
            .ability("GA_Unlisted", fmt::format("'on': '{}'", on))
            .hero("'abilities': ['GA_Own']")
            .press(Key::SpaceBar);
        EXPECT_EQ(game.ticksWhen(90, [&] { return game.happened() == "started GA_Own"; }), ticks) << on;
    }
}

TEST(AbilityStarts, DyingCancelsAllButThoseThatStartOnIt) {
    AbilityGame game;
    game.ability("GA_Fall", "'on': 'died', 'duration': 1")
        .hero("'abilities': ['GA_Fall']")
        .ability("GA_A", "'duration': 9");
    game.ability("GA_B", "'windows': [{'type': 'attribute', 'attribute': 'health', 'amount': -500}]")
        .tap(Key::A)
        .tap(Key::B)
        .run(2);
    EXPECT_EQ(game.traced("abilities").items().size(), 1);
    EXPECT_TRUE(game.isRunning("GA_Fall"));
    EXPECT_EQ(game.tap(Key::A).happened(), "refused GA_A dead");
}

TEST(AbilityStarts, ARingTakesATickForEachStep) {
    AbilityGame game;
    game.ability("GA_A", "'next': 'GA_B', 'duration': 0")
        .ability("GA_B", "'next': 'GA_A', 'duration': 0")
        .tap(Key::A)
        .run();
    EXPECT_EQ(game.happened(), "ended GA_A, started GA_B");
    game.run(1001);
    EXPECT_EQ(game.happened(), "ended GA_B, started GA_A");
}

TEST(AbilityStarts, TablesReadTagsAttributesAndNewConditionsOnlyWithASource) {
    const auto rowWith = [](const std::string& input, const std::string& cell) {
        AbilityGame game;
        game.hero("'attributes': [{'name': 'rage', 'start': 70}]")
            .level("{'type': 'box', 'center': [250, 0, 60], 'size': [300, 300, 120]}, {'type': 'dummy', 'position': "
                   "[0, -500, 0]}");
        game.asset("DT", "conditionTable",
                   fmt::format("'inputs': [{{'name': 'mode', {}}}], 'rows': [{{'name': 'Yes', 'when': {{'mode': "
                               "{}}}}}, {{'name': 'No'}}]",
                               input, cell));
        return game.ability("GA_A", "'table': 'DT'").tap(Key::A).happened();
    };
    const std::string yes = "started GA_A Yes";
    EXPECT_EQ(rowWith("'kind': 'bool', 'source': 'tag', 'tag': 'Near.Ledge'", "true"), yes);
    EXPECT_EQ(rowWith("'kind': 'number', 'source': 'attribute', 'attribute': 'rage'", "{'from': 70, 'below': 71}"),
              yes);
    EXPECT_EQ(rowWith("'kind': 'number', 'source': 'ledgeHeight'", "{'from': 120, 'below': 121}"), yes);
    EXPECT_EQ(rowWith("'kind': 'number', 'source': 'ledgeDepth'", "{'from': 300, 'below': 301}"), yes);
    EXPECT_EQ(rowWith("'kind': 'number', 'source': 'targetDistance'", "{'from': 500, 'below': 501}"), yes);
    EXPECT_EQ(rowWith("'kind': 'enum', 'values': ['falling', 'walking'], 'source': 'mode'", "'walking'"), yes);
    EXPECT_EQ(rowWith("'kind': 'enum', 'values': ['falling', 'walking']", "'walking'"), "started GA_A No");
}

TEST(AbilityEdits, DeletingOrEditingOneThatRunsLeavesNothingBehind) {
    for (const bool deletes : {true, false}) {
        AbilityGame game;
        game.context("IMC_Menu", "");
        game.ability("GA_A", "'duration': 9, 'tags': ['Slow'], 'windows': [{'type': 'context', 'context': 'IMC_Menu'}, "
                             "{'type': 'override', 'values': {'maxWalkSpeed': 100}}]");
        game.tap(Key::A).press(Key::W).run(60);
        ASSERT_NEAR(game.player().character.velocity.x, 100, 1e-6);
        ASSERT_EQ(game.traced("contexts"), tree("['IMC_Menu', 'IMC']"));
        (deletes ? game.erase("GA_A") : game.ability("GA_A", "'duration': 9")).run();
        EXPECT_EQ(game.happened(), deletes ? "canceled GA_A" : "");
        EXPECT_NEAR(game.run(60).player().character.velocity.x, 600, 1e-6);
        EXPECT_EQ(game.traced("contexts"), tree("['IMC']"));
        EXPECT_EQ(game.traced("tags"), Json());
    }
}

TEST(AbilityEdits, AWindowThatIsMovedInMidMoveActsAtItsNewTime) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 1, 'windows': [{'type': 'tag', 'tag': 'T', 'from': 0.8}]").tap(Key::A).run(9);
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'tag', 'tag': 'T', 'from': 0.25}]");
    EXPECT_EQ(game.ticksWhen(60, [&] { return !game.traced("tags").isNull(); }), "5-19");
}

TEST(AbilityMistakes, AnUnknownAttributeAbilityOrFieldIsALocatedError) {
    AbilityGame game;
    game.hero("'attributes': [{'name': 'stamina'}]");
    EXPECT_THAT(game.ability("GA_A", "\n'cost': {'stamna': 1}").problems(),
                testing::AllOf(HasSubstr("GA_A.json:2: error"), HasSubstr("Did you mean \"stamina\"?")));
    EXPECT_THAT(game.ability("GA_A", "\n\n'next': 'GA_Bb'").problems(),
                testing::AllOf(HasSubstr("GA_A.json:3: error"), HasSubstr("\"GA_B\"")));
    EXPECT_THAT(game.ability("GA_A", "'windows': [{'type': 'override',\n'values': {'gravityScal': 1}}]").problems(),
                testing::AllOf(HasSubstr("GA_A.json:2: error"), HasSubstr("\"gravityScale\"")));
    EXPECT_THAT(game.ability("GA_A", "'windows': [{'type': 'override', 'values': {'airControl': -1}}]").problems(),
                HasSubstr("GA_A.json:1: error"));
}

TEST(AbilitySamples, ASteadyTickAllocatesNothingWithAbilitiesRunning) {
    for (const char* sample : {"duel", "ascent"}) {
        Game game = gameOfSample(sample);
        game.player().character.position.x = std::string_view(sample) == "duel" ? 1250 : 0;
        int starts = 0;
        const auto play = [&] {
            constexpr std::array keys{Key::LeftMouseButton,
                                      Key::LeftMouseButton,
                                      Key::RightMouseButton,
                                      Key::SpaceBar,
                                      Key::SpaceBar,
                                      Key::Q,
                                      Key::E,
                                      Key::LeftShift};
            for (size_t press = 0; press < 120; ++press) {
                for (int tick = 0; tick < 24; ++tick) {
                    game.set(keys[press % keys.size()], tick < 6 ? 1 : 0).run();
                    starts += static_cast<int>(
                        std::ranges::count(game.world.events, EventType::abilityStarted, &Event::type));
                }
            }
        };
        play();
        starts = 0;
        const long long before = allocationCount();
        play();
        EXPECT_EQ(allocationCount() - before, 0) << sample;
        EXPECT_GT(starts, 20) << sample;
    }
}

} // namespace

} // namespace stirrup::test
