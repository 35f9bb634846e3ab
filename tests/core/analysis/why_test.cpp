#include "core/analysis/why/action_causes.h"
#include "core/assets/json_writer.h"
#include "core/replay/trace.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"

#include <fmt/format.h>
#include <set>

namespace stirrup::test {

namespace {

/// Runs a tick, and gives each cause as "code: text @asset/pointer".
std::string why(Game& game, const std::string& action) {
    const LoggedTick tick({game.world, game.definitions});
    game.run();
    EXPECT_EQ(hashOf(tick.after.world, game.definitions), hashOf(game.world, game.definitions))
        << "asking changed the result";
    std::string text;
    for (const Cause& cause : explainAction(tick, findByName(game.definitions.input->actions, action)).causes)
        text += fmt::format("{}: {} @{}{}\n", cause.code, cause.text, cause.asset, cause.pointer);
    return text;
}

struct StackCase {
    const char* action;
    const char* mapping;
    double value;
    int ticks;
    const char* cause;
};

TEST(Why, NamesEachCauseInTheStacks) {
    for (const StackCase& one : std::initializer_list<StackCase>{
             {"'valueType': 'axis2d'", "'modifiers': [{'type': 'deadZone'}]", 0.18, 0,
              "dead-zone: Gamepad_Left2D was at 0.18, inside the dead zone of 0.20 "
              "@IMC/mappings/0/modifiers/0/lowerThreshold"},
             {"'valueType': 'axis1d', 'modifiers': [{'type': 'swizzleAxis'}]", "", 1, 0,
              "zeroed: A gave 1.00, which Swizzle Axis turned into zero"},
             {"", "'triggers': [{'type': 'down'}]", 0.3, 0,
              "below-actuation: Gamepad_Left2D: the value was 0.30, and counts as down from 0.50"},
             {"'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.5}]", "", 1, 24,
              "holding: A: held 0.42 s of 0.50 @A/triggers/0/holdTimeThreshold"},
             {"", "'triggers': [{'type': 'hold', 'isOneShot': true}]", 1, 70, "one-shot"},
             {"", "'triggers': [{'type': 'holdAndRelease'}]", 1, 5, "It fires on a release after 0.50 s"},
             {"", "'triggers': [{'type': 'tap'}]", 1, 2, "awaiting-release"},
             {"", "'triggers': [{'type': 'released'}]", 1, 2, "awaiting-release"},
             {"", "'triggers': [{'type': 'tap'}]", 1, 29,
              "too-long-for-a-tap: Gamepad_Left2D: held 0.50 s, and a tap must end within 0.20"},
             {"", "'triggers': [{'type': 'repeatedTap'}]", 1, 2, "0 of 2 taps"},
             {"", "'triggers': [{'type': 'pressed'}]", 1, 2, "already-pressed"},
             {"", "'triggers': [{'type': 'pulse'}]", 1, 29,
              "between-pulses: Gamepad_Left2D: the next pulse is in 0.50 s"},
             {"", "'triggers': [{'type': 'pulse', 'triggerLimit': 1}]", 1, 5, "pulse-limit"},
             {"", "'triggers': [{'type': 'combo', 'steps': [{'action': 'B'}]}]", 1, 0,
              "combo-waiting: Gamepad_Left2D: its combo waits for step 1 of 1, B"},
             {"", "'triggers': [{'type': 'chordAction', 'action': 'B'}]", 1, 0,
              "chord-unmet: Gamepad_Left2D works only together with B"},
             {"'triggers': [{'type': 'down'}]", "'triggers': [{'type': 'hold'}]", 1, 0, "both-levels"},
             {"", "", 1, 0, "unbound: it triggered, but nothing is bound to that event @project/bindings"},
             {"", "", 0, 0, "key-up: none of its keys is down: Gamepad_Left2D"}}) {
        Game game;
        game.action("A", one.action)
            .action("B")
            .map(fmt::format("{{'key': 'Gamepad_Left2D', 'action': 'A', {}}}", one.mapping));
        EXPECT_THAT(why(game.set(Key::Gamepad_Left2D, one.value).run(one.ticks), "A"), HasSubstr(one.cause));
    }
}

TEST(Why, AMappingWithNoKeyIsNotAKeyThatIsUp) {
    Game game;
    game.action("A").map("{'action': 'A'}");
    EXPECT_THAT(why(game.run(2), "A"), HasSubstr("has no key"));
    Game both;
    both.action("A").map("{'action': 'A'}, {'key': 'E', 'action': 'A'}");
    EXPECT_THAT(why(both.run(2), "A"), testing::AllOf(HasSubstr("keys is down: E"), Not(HasSubstr(", None"))));
}

TEST(Why, SaysHowLongAKeyWasHeldOnTheTickThatItIsLetGo) {
    for (const auto& [trigger, cause] :
         {std::pair("'hold', 'holdTimeThreshold': 0.5", "let-go-early: E: it was let go, held 0.42 s of 0.50"),
          {"'holdAndRelease'", "held 0.42 s of 0.50"},
          {"'tap'", "too-long-for-a-tap: E: held 0.42 s, and a tap must end within 0.20"}}) {
        Game game;
        game.action("A").map(fmt::format("{{'key': 'E', 'action': 'A', 'triggers': [{{'type': {}}}]}}", trigger));
        EXPECT_THAT(why(game.press(Key::E).run(25).release(Key::E), "A"), HasSubstr(cause));
    }
}

TEST(Why, NamesEachCauseAroundTheKey) {
    Game game;
    game.action("A", "'rebindName': 'A'")
        .action("B")
        .action("Shift")
        .action("Axis", "'valueType': 'axis1d', 'accumulation': 'cumulative', 'triggers': [{'type': 'down'}]");
    EXPECT_THAT(why(game, "A"), HasSubstr("unmapped"));
    game.context("Foot", "{'key': 'W', 'action': 'A'}, {'key': 'LeftShift', 'action': 'Shift'}, {'key': 'W', 'action': "
                         "'B', 'triggers': [{'type': 'chordAction', 'action': 'Shift'}]},"
                         "{'key': 'Gamepad_Left2D', 'action': 'Axis'}, {'key': 'J', 'action': 'Axis'}, {'key': 'K', "
                         "'action': 'Axis', 'modifiers': [{'type': 'negate'}]}");
    EXPECT_THAT(why(game.press(Key::W), "A"), HasSubstr("inactive-context: W is mapped in Foot, which was not active"));
    EXPECT_THAT(why(game.add("Foot"), "A"), HasSubstr("already-down"));
    game.release(Key::W).run().press(Key::W);
    EXPECT_THAT(why(game, "A"), HasSubstr("triggered: W triggered it, in Foot"));
    EXPECT_THAT(why(game.press(Key::LeftShift), "A"),
                HasSubstr("blocked: W is blocked by LeftShift+W, for B @Foot/mappings/2"));
    game.release(Key::LeftShift).world.isPaused = true;
    EXPECT_THAT(why(game, "A"), HasSubstr("paused: the game is paused @A/triggerWhenPaused"));
    game.world.isPaused = false;
    EXPECT_THAT(why(game.action("A", "'rebindName': 'A', 'valueType': 'axis1d'"), "A"), HasSubstr("interrupted"));
    EXPECT_THAT(why(game.release(Key::W), "A"), HasSubstr("let-go"));
    game.context("Horse", "{'key': 'W', 'action': 'B'}").add("Horse", 1).press(Key::W);
    EXPECT_THAT(why(game, "A"), HasSubstr("consumed: W is consumed by Horse (priority 1), for B @Horse/mappings/0"));
    useProfile(game.asset("Mine", "rebinds", "'keys': {'A': 'I'}").player().input, 0);
    EXPECT_THAT(why(game, "A"), HasSubstr("rebound: the player's rebinds put it on I"));
    EXPECT_THAT(why(game.set(Key::Gamepad_Left2D, 0, 1), "Axis"), HasSubstr("missing-axis"));
    EXPECT_THAT(why(game.set(Key::Gamepad_Left2D, 0, 0).press(Key::J).press(Key::K), "Axis"),
                HasSubstr("cancelled-out"));
}

TEST(Why, NamesWhyAMontageDidNotPlay) {
    const auto waving = [](Game game, const std::string& section) {
        game.action("Wave").map("{'key': 'P', 'action': 'Wave'}");
        game.settings("'level': 'Yard', 'bindings': [{'action': 'Wave', 'event': 'started', 'command': 'playMontage', "
                      "'montage': 'AM_Land', 'section': '" +
                      section + "'}]");
        return game;
    };
    Game game = waving(sampleGame(""), "Hard");
    EXPECT_THAT(why(game.press(Key::P), "Wave"), Not(HasSubstr("refused")));
    EXPECT_THAT(why(game.release(Key::P).run().press(Key::P), "Wave"),
                HasSubstr("locked: the playMontage was refused: an animation had control"));
    EXPECT_THAT(why(waving(sampleGame(""), "Gone").press(Key::P), "Wave"), HasSubstr("no-section"));
    EXPECT_THAT(why(waving(ridingGame(), "Hard").press(Key::P), "Wave"),
                HasSubstr("Upper Body Only plays @AM_Land/sections/1/upperBodyOnly"));
}

TEST(Why, NamesTheChordThatSilencedAnAction) {
    Game game;
    game.action("Shift").action("Kick").map("{'key': 'LeftShift', 'action': 'Shift'}, {'key': 'K', 'action': 'Kick', "
                                            "'triggers': [{'type': 'chordAction', 'action': 'Shift'}]}");
    EXPECT_THAT(why(game.press(Key::LeftShift).press(Key::K), "Shift"),
                HasSubstr("triggered Kick @project/onlyTriggerLastActionInChord"));
}

TEST(Why, NamesWhyACommandWasRefused) {
    const auto afterTap = [](Game& game, Key key, const char* action) {
        std::string text = why(game.press(key), action);
        game.release(key).run();
        return text;
    };
    Game game = sampleGame("{'type': 'box', 'center': [-130, 0, 500], 'size': [100, 900, 1000]}");
    EXPECT_THAT(afterTap(game, Key::F, "IA_Climb"), HasSubstr("no-wall: the climb was refused"));
    EXPECT_THAT(afterTap(game.press(Key::S).run(30), Key::F, "IA_Climb"),
                testing::AllOf(HasSubstr("no-ledge"), HasSubstr("@Hero/maxClimbHeight")));
    game.release(Key::S).press(Key::C).run(2);
    EXPECT_THAT(afterTap(game, Key::SpaceBar, "IA_Jump"), HasSubstr("crouched: the jump was refused"));
    EXPECT_THAT(afterTap(game.release(Key::C).run(2), Key::SpaceBar, "IA_Jump"),
                testing::AllOf(HasSubstr("bound: its started event gave the command jump"), Not(HasSubstr("refused"))));
    EXPECT_THAT(afterTap(game.run(15), Key::SpaceBar, "IA_Jump"), HasSubstr("no-jumps-left"));
    afterTap(game.run(90), Key::X, "IA_Dodge");
    EXPECT_THAT(afterTap(game, Key::X, "IA_Dodge"), HasSubstr("cooling-down"));
    EXPECT_THAT(afterTap(game.add("IMC_Horse", 1), Key::Z, "IA_DismountLeft"), HasSubstr("not-riding"));
    tap(game, Key::G);
    EXPECT_THAT(afterTap(game, Key::SpaceBar, "IA_Jump"),
                HasSubstr("wrong-mode: the jump was refused: the character was flying"));
    game.player().health = 0;
    EXPECT_THAT(afterTap(game, Key::SpaceBar, "IA_Jump"), HasSubstr("dead"));

    Game riding = ridingGame();
    EXPECT_THAT(afterTap(riding, Key::F, "IA_Climb"), HasSubstr("riding: the climb was refused"));
    EXPECT_THAT(afterTap(riding, Key::Z, "IA_DismountLeft"), HasSubstr("row-chosen: DT_Dismount chose StepOff"));
    EXPECT_THAT(afterTap(riding, Key::SpaceBar, "IA_Jump"), HasSubstr("locked"));

    Game rowless = ridingGame();
    Json table = rowless.project.named("DT_Dismount")->canonical.tree;
    table.erase("rows");
    table.erase("fallback");
    rowless.file(std::string(rowless.project.named("DT_Dismount")->file->path), writeJson(table));
    EXPECT_THAT(afterTap(rowless, Key::Z, "IA_DismountLeft"), HasSubstr("no-row"));
}

TEST(Why, WheneverAMappedKeyIsDownAndItsActionIsNotTriggeredItNamesACause) {
    constexpr std::array keys{Key::W, Key::A, Key::LeftShift, Key::Gamepad_Left2D, Key::Gamepad_LeftY, Key::MouseX};
    constexpr std::array modifiers{"deadZone",          "negate",          "swizzleAxis", "smooth", "smoothDelta",
                                   "responseCurveUser", "scaleByDeltaTime"};
    constexpr std::array triggers{"down",           "pressed", "released", "hold",
                                  "holdAndRelease", "tap",     "pulse",    "repeatedTap"};
    const std::set<std::string> noReason{"key-up",   "triggered",     "bound", "unbound",
                                         "unmapped", "trigger-unmet", "let-go"};
    Random random(5);
    int asked = 0;
    for (int setup = 0; setup < 400; ++setup) {
        const auto stacks = [&](bool mayChord) {
            return fmt::format(
                "'modifiers': [{}], 'triggers': [{}{}]",
                random.oneIn(3) ? fmt::format("{{'type': '{}'}}", modifiers[random.below(modifiers.size())]) : "",
                random.oneIn(3) ? fmt::format("{{'type': '{}'}},", triggers[random.below(triggers.size())]) : "",
                mayChord && random.oneIn(5) ? "{'type': 'chordAction', 'action': 'A0'}" : "");
        };
        Game game;
        for (int action = 0; action < 4; ++action)
            game.action(fmt::format("A{}", action),
                        fmt::format("'valueType': '{}', 'accumulation': '{}', {}",
                                    choicesOf(ValueType{})[random.below(3)].name,
                                    choicesOf(Accumulation{})[random.below(2)].name, stacks(action > 0)));
        for (const char* context : {"C0", "C1", "C2"}) {
            std::string mappings;
            for (int i = 0; i < 4; ++i) {
                const int action = random.below(4);
                mappings += fmt::format("{{'key': '{}', 'action': 'A{}', {}}},",
                                        nameOf(keys[random.below(keys.size())]), action, stacks(action > 0));
            }
            game.context(context, mappings);
        }
        for (int tick = 0; tick < 60; ++tick) {
            const std::string context = fmt::format("C{}", random.below(3));
            if (random.oneIn(6))
                random.oneIn(3) ? game.remove(context) : game.add(context, random.below(3));
            game.set(keys[random.below(keys.size())], random.oneIn(3) ? 0 : random.below(11) / 10.0,
                     random.oneIn(2) ? 0 : 0.6)
                .world.isPaused = random.oneIn(25);
            const LoggedTick logged({game.world, game.definitions});
            game.run();
            for (const MappingSlot& slot : game.definitions.input->mappingSlots) {
                const InputInstance& input = logged.player().input;
                if (slot.context < 0 || !input.keys.isDown[indexOf(slot.key)] ||
                    input.actions[slot.action].state == TriggerState::triggered)
                    continue;
                ++asked;
                const Explanation explanation = explainAction(logged, slot.action);
                ASSERT_TRUE(std::ranges::any_of(explanation.causes,
                                                [&](const Cause& cause) { return !noReason.contains(cause.code); }))
                    << "setup " << setup << ", tick " << tick << ": "
                    << (explanation.causes.empty() ? "" : explanation.causes[0].text);
            }
        }
    }
    EXPECT_GT(asked, 20'000);
}

} // namespace

} // namespace stirrup::test
