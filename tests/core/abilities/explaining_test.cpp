// Why, frame data, the timeline's lanes and the warnings.
#include "core/analysis/abilities/frame_data.h"
#include "core/analysis/advice/advice.h"
#include "core/analysis/why/ability_causes.h"
#include "core/analysis/why/action_causes.h"
#include "core/replay/lanes.h"
#include "tests/support/ability_game.h"
#include "tests/support/cli.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

std::string linesOf(const Explanation& explanation) {
    std::string lines;
    for (const Cause& cause : explanation.causes)
        lines += cause.text + '\n';
    return lines;
}

class ExplainedAbilities : public testing::Test {
protected:
    ExplainedAbilities() {
        game.ability("GA_A", "'duration': 1, 'tags': ['Busy'], 'windows': [{'type': 'lock'}, {'type': 'cancel', "
                             "'from': 0.4, 'to': 0.6, 'on': 'GA_B'}]");
        game.ability("GA_B", "'blockedBy': ['Busy'], 'bufferTime': 0.05").tap(Key::A);
    }

    /// Of the next tick.
    std::string why(const std::string& action) const {
        return linesOf(explainAction(LoggedTick({game.world, game.definitions}),
                                     findByName(game.definitions.input->actions, action)));
    }

    AbilityGame game;
};

TEST_F(ExplainedAbilities, APressIsMeasuredAgainstTheCancelWindowAlsoWhenItIsGivenUp) {
    const std::string early = "GA_B was pressed 0.08 s before GA_A's cancel window, and its buffer is 0.05 s";
    game.run(18).press(Key::B);
    EXPECT_THAT(why("IA_B"), HasSubstr(early));
    const LoggedTick last({game.run(3).world, game.definitions});
    ASSERT_THAT(abilitiesInQuestion(last), testing::ElementsAre(1));
    EXPECT_THAT(
        linesOf(explainAbility(last, 1)),
        testing::AllOf(HasSubstr(early), HasSubstr("blocked by Busy, which GA_A grants, so the request was refused")));

    const World before = game.release(Key::B).run(4).world;
    game.press(Key::B);
    EXPECT_THAT(why("IA_B"), HasSubstr("GA_B started, by GA_A's cancel window"));
    game.world = before;
    game.run(15).press(Key::B);
    EXPECT_THAT(why("IA_B"), HasSubstr("GA_B was pressed 0.10 s after GA_A's cancel window"));
}

TEST_F(ExplainedAbilities, ALockNamesItsAbility) {
    game.press(Key::SpaceBar);
    EXPECT_THAT(why("IA_Jump"), HasSubstr("the jump was refused: a lock window of GA_A was open"));
}

TEST(FrameData, AgreesWithPlayAtEachRate) {
    for (const int rate : {30, 60, 240}) {
        AbilityGame game(rate);
        game.ability("GA_Hurt", "'on': 'hit', 'duration': 0.45")
            .level("{'type': 'dummy', 'position': [140, 0, 0], 'abilities': ['GA_Hurt']}");
        game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'hit', 'from': 0.21, 'to': 0.3, 'hitStop': 0.1}]");
        const FrameData data = frameDataOf(courseOf(0, {}, *game.definitions.rules), rate, game.definitions).value();
        EXPECT_EQ(data.startup + data.active, game.ticksIn(0.3));
        EXPECT_EQ(data.recovery, game.ticksIn(0.2));
        int startup = 0;
        for (game.tap(Key::A); game.world.dummies[0].health == 100; game.run())
            ++startup;
        EXPECT_EQ(data.startup, startup);
        while (game.isRunning("GA_A"))
            game.run();
        int advantage = 0;
        for (; !game.world.dummies[0].abilities.running.empty(); game.run())
            ++advantage;
        EXPECT_EQ(data.advantage, advantage) << rate;
    }
}

TEST(AbilityLanes, ShowPhasesWindowsTagsAndAttributes) {
    AbilityGame game;
    game.hero("'attributes': [{'name': 'mana'}]").asset("AM", "montage", "'sections': [{'name': 'S', 'clip': 'Jab'}]");
    game.ability("GA_A", "'montage': 'AM', 'cost': {'mana': 25}, 'tags': ['Busy'], 'windows': [{'type': 'hit', 'from': "
                         "0.2, 'to': 0.3}]")
        .press(Key::A);
    Lanes lanes;
    for (int tick = 0; tick < 40; ++tick)
        lanes.note(tick, {game.run().world, game.definitions}, nullptr);
    const auto spansOf = [&](Lanes::Group group, const std::string& name) {
        std::string text;
        for (const Lanes::Span& span : lanes.all().at({group, name}))
            text += fmt::format("{}-{} {};", span.first, span.last, span.label);
        return text;
    };
    EXPECT_EQ(spansOf(Lanes::Group::ability, "GA_A"), "0-11 startup;12-17 active;18-29 recovery;");
    EXPECT_EQ(spansOf(Lanes::Group::window, "hit"), "12-17 hit;");
    EXPECT_EQ(spansOf(Lanes::Group::montage, ""), "0-29 S;");
    EXPECT_EQ(spansOf(Lanes::Group::tag, "Busy"), "0-29 ;");
    EXPECT_EQ(spansOf(Lanes::Group::attribute, "mana"), "0-39 75;");
}

/// Each one's code and place, with GA_A and GA_Spare as given.
std::string warningsWith(const std::string& bound, const std::string& spare = {}) {
    AbilityGame game;
    game.hero("'attributes': [{'name': 'mana', 'max': 50}]").ability("GA_A", bound);
    if (!spare.empty())
        game.ability("GA_Spare", spare);
    game.project.setAdviser(adviseOnInput);
    std::string all;
    for (const Diagnostic& one : game.project.diagnostics())
        if (one.severity != Severity::info)
            all += fmt::format("{} {}#{};", one.code, one.file, one.pointer);
    return all;
}

TEST(AbilityAdvice, FindsEachMistakeAndNotWhatIsSound) {
    EXPECT_EQ(warningsWith("'duration': 1, 'cost': {'mana': 50}, 'blockedBy': ['Mode', 'hot'], 'next': 'GA_Spare', "
                           "'windows': [{'type': 'lock', 'to': 1}]",
                           "'tags': ['Hot.Very']"),
              "");
    EXPECT_EQ(warningsWith("", "'duration': 1"), "ability-unstarted GA_Spare.json#;");
    EXPECT_EQ(warningsWith("", "'on': 'hit'"), "ability-unstarted GA_Spare.json#/on;");
    EXPECT_EQ(warningsWith("", "'waive': ['ability-unstarted']"), "");
    EXPECT_EQ(warningsWith("'requires': ['Mode.Walkin']"), "tag-ungranted GA_A.json#/requires/0;");
    EXPECT_EQ(warningsWith("'cost': {'mana': 51}"), "cost-above-max GA_A.json#/cost/mana;");
    EXPECT_EQ(warningsWith("'duration': 1, 'windows': [{'type': 'lock', 'from': 1}]"),
              "window-past-end GA_A.json#/windows/0/from;");
    EXPECT_EQ(warningsWith("'duration': 1, 'windows': [{'type': 'lock', 'to': 1.2}]"),
              "window-past-end GA_A.json#/windows/0/to;");
    EXPECT_EQ(warningsWith("'duration': 0.5, 'windows': [{'type': 'lock', 'from': 0.49, 'to': 0.495}]"),
              "window-past-end GA_A.json#/windows/0/from;");
    for (const std::string type : {"tag", "attribute", "context", "wheel", "cancel"})
        EXPECT_THAT(warningsWith("'windows': [{'type': '" + type + "'}]"), HasSubstr("missing-field")) << type;
    EXPECT_EQ(warningsWith("'windows': [{'type': 'cancel', 'on': 'GA_Spare'}]", "'duration': 1"),
              "chain-unreachable GA_A.json#/windows/0;");
    EXPECT_EQ(warningsWith("'tags': ['One'], 'next': 'GA_Spare'", "'requires': ['One']"),
              "chain-unreachable GA_A.json#/next;");
    EXPECT_EQ(warningsWith("'requires': ['Mode.Walking'], 'blockedBy': ['Mode']"),
              "ability-unstarted GA_A.json#/requires;");
    EXPECT_EQ(warningsWith("'requires': ['Mode.Walking', 'Mode.Falling']"), "ability-unstarted GA_A.json#/requires;");
    EXPECT_EQ(
        warningsWith("'duration': 1, 'next': 'GA_A', 'windows': [{'type': 'lock'}]", "'waive': ['ability-unstarted']"),
        "ability-endless GA_A.json#/next;");
    EXPECT_EQ(warningsWith("'duration': 1, 'windows': [{'type': 'cancel', 'on': 'GA_A'}, "
                           "{'type': 'cancel', 'from': 0.5, 'on': 'GA_A', 'into': 'GA_Spare'}]",
                           "'duration': 1"),
              "chain-unreachable GA_A.json#/windows/1;");
    EXPECT_THAT(warningsWith("", "'untilStopped': true, 'windows': [{'type': 'lock'}]"),
                HasSubstr("ability-endless GA_Spare.json#/untilStopped;"));
}

TEST(AbilitySamples, HaveNoWarningsAndTheirTakesPass) {
    for (const std::string sample : {"duel", "ascent"}) {
        const std::string folder = STIRRUP_SOURCE_DIR "/samples/" + sample;
        EXPECT_EQ(stirrup({"check", folder}).results, "");
        EXPECT_EQ(stirrup({"format", folder, "--check"}).status, 0);
        EXPECT_THAT(stirrup({"test", folder}).results, HasSubstr(" passed, 0 failed"));
    }
}

} // namespace

} // namespace stirrup::test
