#include "core/analysis/advice/advice.h"
#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

class Advised : public testing::Test {
protected:
    /// Of what has this code: each file and place, and the message.
    std::vector<std::string> warned(std::string_view code) {
        game.project.setAdviser(adviseOnInput);
        std::vector<std::string> all;
        for (const Diagnostic& one : game.project.diagnostics())
            if (one.code == code)
                all.push_back(one.file + '#' + one.pointer + ' ' + one.message);
        return all;
    }

    void remedy(std::string_view code, const char* kind) {
        game.project.setAdviser(adviseOnInput);
        const Diagnostics all = game.project.diagnostics();
        const auto found = std::ranges::find(all, code, &Diagnostic::code);
        ASSERT_NE(found, all.end());
        const Json details = found->details;
        for (const Json& edit : details[kind]["edits"].items()) {
            Json edited = game.project.atPath(edit["file"].text())->canonical.tree;
            pointer::make(edited, edit["pointer"].text()) = edit["value"];
            game.project.put(assetFileFromTree(edit["file"].text(), edited));
            game.project.compile();
        }
        game.definitions = game.project.definitions();
    }

    void bind(const std::string& bindings, const std::string& more = {}) {
        game.settings("'contexts': [{'context': 'IMC'}" + more + "], 'bindings': [" + bindings + "]");
    }

    Game game;
};

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST_F(Advised, BindingsThatAnOptionAWheelOrTheWeaponsSpoil) {
    game.action("A")
        .action("Look", "'valueType': 'axis2d'")
        .context("IMC", "")
        .asset("Axe", "weapon")
        .asset("Bow", "weapon");
    bind("{'action': 'A', 'command': 'pause'}, {'action': 'Look', 'command': 'look'},"
         "{'action': 'A', 'command': 'equip', 'weapon': 'Bow'}");
    EXPECT_THAT(warned("toggle-repeats"), testing::IsEmpty());
    EXPECT_THAT(warned("wheel-on-look"), testing::IsEmpty());
    EXPECT_THAT(warned("never-carried"), testing::ElementsAre(HasSubstr("#/bindings/2/weapon")));
    game.asset("Mine", "rebinds", "'options': [{'action': 'A', 'activation': 'toggle'}]")
        .asset("GA", "ability", "'windows': [{'type': 'wheel', 'action': 'Look', 'sectors': [{'name': 'One'}]}]")
        .asset("AD", "airDrop", "'supplies': [{'name': 'bow', 'weapon': 'Bow'}]");
    EXPECT_THAT(warned("toggle-repeats"), testing::ElementsAre(HasSubstr("#/options/0")));
    EXPECT_THAT(warned("wheel-on-look"), testing::ElementsAre(HasSubstr("#/bindings/1/action")));
    EXPECT_THAT(warned("never-carried"), testing::IsEmpty());
}

TEST_F(Advised, AStickThatLooksByTheTickIsFoundAndItsFixKeepsTheSpeedAtAnyRate) {
    game.action("Look", "'valueType': 'axis2d'");
    game.context("IMC", "{'key': 'Mouse2D', 'action': 'Look'}, {'key': 'Gamepad_Right2D', 'action': 'Look'}");
    bind("{'action': 'Look', 'command': 'look'}");
    EXPECT_THAT(warned("look-rate"), ElementsAre(HasSubstr("/mappings/1/modifiers Gamepad_Right2D")));
    remedy("look-rate", "fix");
    for (const int rate : {30, 120})
        EXPECT_NEAR(game.restart(rate).set(Key::Gamepad_Right2D, 1).run(rate / 5).player().commands.yaw, 30, 1e-9);
}

TEST_F(Advised, HeldKeysAndDoubleScalingDependOnTheRateButASnapTurnAndAWalkDoNot) {
    game.action("Tilt", "'valueType': 'axis1d'").action("Walk", "'valueType': 'axis1d'");
    game.context("IMC", "{'key': 'Up', 'action': 'Tilt'},"
                        "{'key': 'Q', 'action': 'Tilt', 'triggers': [{'type': 'pressed'}]},"
                        "{'key': 'MouseScrollUp', 'action': 'Tilt'}, {'key': 'Gamepad_LeftY', 'action': 'Walk'},"
                        "{'key': 'Gamepad_RightY', 'action': 'Tilt',"
                        " 'modifiers': [{'type': 'scaleByDeltaTime'}, {'type': 'scaleByDeltaTime'}]}");
    bind("{'action': 'Tilt', 'command': 'lookUp'}, {'action': 'Walk', 'command': 'moveForward'}");
    EXPECT_THAT(warned("look-rate"), ElementsAre(HasSubstr("Up turns the view"), HasSubstr("more than once")));
}

TEST_F(Advised, ScalingOnAnActionSuitsItsStickAndSpoilsItsMouse) {
    game.action("Look", "'valueType': 'axis2d', 'modifiers': [{'type': 'scaleByDeltaTime'}]");
    game.context("IMC", "{'key': 'Mouse2D', 'action': 'Look'}, {'key': 'Gamepad_Right2D', 'action': 'Look'}");
    bind("{'action': 'Look', 'command': 'look'}");
    EXPECT_THAT(warned("look-rate"), IsEmpty());
    EXPECT_THAT(warned("mouse-delta-time"), ElementsAre(HasSubstr("/mappings/0/action Mouse2D")));
}

TEST_F(Advised, AHoldThatAlsoReportsItsReleaseStillOverlapsATap) {
    const auto sprintAfter = [&](const std::string& seconds) {
        game.action("Sprint", "'triggers': [{'type': 'hold', 'isOneShot': true, 'holdTimeThreshold': " + seconds +
                                  "}, {'type': 'released'}]");
    };
    sprintAfter("0.15");
    game.action("Roll", "'triggers': [{'type': 'tap', 'tapReleaseTimeThreshold': 0.4}]");
    game.context("IMC", "{'key': 'LeftShift', 'action': 'Sprint'}, {'key': 'LeftShift', 'action': 'Roll'}");
    EXPECT_THAT(warned("tap-hold-overlap"), ElementsAre(HasSubstr("between 0.15 s and 0.4 s fires both")));
    sprintAfter("0.4");
    EXPECT_THAT(warned("tap-hold-overlap"), IsEmpty());
    EXPECT_THAT(warned("shared-key"), IsEmpty());
}

TEST_F(Advised, AComboInNoContextFiresOnceItsFixHasMappedIt) {
    game.action("Step").action("Dash", "'triggers': [{'type': 'combo', 'steps': [{'action': 'Step'}]}]");
    game.context("IMC", "{'key': 'E', 'action': 'Step'}");
    bind("{'action': 'Dash', 'command': 'dodge'}");
    EXPECT_THAT(warned("combo-unmapped"), ElementsAre(HasSubstr("Dash is in no context")));
    EXPECT_THAT(warned("no-keyboard-key"), IsEmpty());
    remedy("combo-unmapped", "fix");
    EXPECT_THAT(game.restart().states("Dash", Key::E, "#..."), HasSubstr("T"));

    game.context("IMC", "{'action': 'Dash'}");
    EXPECT_THAT(warned("combo-unmapped"), ElementsAre(HasSubstr("waits for Step")));
}

TEST_F(Advised, APadKeyForOneMontageSectionOrDropDoesNotServeAnother) {
    game.action("Wave").action("Bow").asset("One", "airDrop").asset("Two", "airDrop").asset("Other", "montage");
    game.asset("Emotes", "montage", "'sections': [{'name': 'Wave', 'clip': 'idle'}, {'name': 'Bow', 'clip': 'idle'}]");
    game.context("IMC", "{'key': 'Gamepad_DPad_Up', 'action': 'Wave'}, {'key': 'B', 'action': 'Bow'}");
    const auto lacking = [&](const std::string& command, const std::string& wave, const std::string& bow) {
        bind("{'action': 'Wave', 'command': '" + command + "', " + wave + "}, {'action': 'Bow', 'command': '" +
             command + "', " + bow + "}");
        return warned("no-pad-key");
    };
    const std::string emotes = "'montage': 'Emotes'";
    EXPECT_THAT(lacking("playMontage", emotes, "'montage': 'Other'"), ElementsAre(HasSubstr("Bow has no gamepad")));
    EXPECT_THAT(lacking("playMontage", emotes, emotes + ", 'section': 'Bow'"), SizeIs(1));
    EXPECT_THAT(lacking("playMontage", emotes, emotes + ", 'section': 'Wave'"), IsEmpty());
    EXPECT_THAT(lacking("callAirDrop", "'airDrop': 'One'", "'airDrop': 'Two'"), SizeIs(1));
}

TEST_F(Advised, AProfileWithTwoActionsOnAKeyIsFoundUnlessSomethingTellsThemApart) {
    game.action("Jump", "'rebindName': 'Jump'").action("Use", "'rebindName': 'Use'").action("Map").action("Menu");
    game.action("Roll", "'rebindName': 'Roll', 'triggers': [{'type': 'tap'}]");
    game.action("Run", "'triggers': [{'type': 'hold'}]");
    game.context("IMC", "{'key': 'SpaceBar', 'action': 'Jump'}, {'key': 'E', 'action': 'Use'},"
                        "{'key': 'C', 'action': 'Roll'}, {'key': 'LeftShift', 'action': 'Run'}");
    game.context("Above", "{'key': 'M', 'action': 'Map'}").context("Apart", "{'key': 'P', 'action': 'Menu'}");
    bind("", ", {'context': 'Above', 'priority': 1}");
    const auto under = [&](const std::string& keys) {
        game.asset("Mine", "rebinds", "'keys': {" + keys + "}");
        return warned("rebind-conflict");
    };
    EXPECT_THAT(under("'Jump': 'E'"), ElementsAre(HasSubstr("/keys/Jump Mine gives E to both Jump and Use")));
    EXPECT_THAT(under("'Jump': 'K', 'Use': 'K'"), SizeIs(1));
    EXPECT_THAT(under("'Jump': 'E', 'Use': 'SpaceBar'"), IsEmpty());
    EXPECT_THAT(under("'Roll': 'LeftShift'"), IsEmpty());
    EXPECT_THAT(under("'Jump': 'P'"), IsEmpty());
    EXPECT_THAT(under("'Jump': 'M'"), SizeIs(1));
    remedy("rebind-conflict", "waiver");
    EXPECT_THAT(warned("rebind-conflict"), IsEmpty());
}

TEST_F(Advised, ATableThatNothingAsksIsFoundUnlessItsAskerMayBeBroken) {
    game.asset("Falls", "conditionTable");
    EXPECT_THAT(warned("table-unasked"), ElementsAre(HasSubstr("nothing asks Falls")));
    game.file("Hero.json", "{ broken");
    EXPECT_THAT(warned("table-unasked"), IsEmpty());
    game.asset("Hero", "character");
    EXPECT_THAT(warned("table-unasked"), SizeIs(1));
    game.asset("Hero", "character", "'landingTable': 'Falls'");
    EXPECT_THAT(warned("table-unasked"), IsEmpty());
    game.asset("Loot", "conditionTable", "'outputs': [{'name': 'gold', 'kind': 'number'}]");
    EXPECT_THAT(warned("table-unasked"), IsEmpty());
}

TEST_F(Advised, TheEventThatSuitsACommandFollowsTheActionsTriggers) {
    using enum TriggerEvent;
    game.action("Shift");
    const auto eventFor = [&](Command command, const std::string& triggers) {
        game.action("A").context("IMC", "{'key': 'E', 'action': 'A', 'triggers': [" + triggers + "]}");
        const InputDefinitions& input = *game.project.definitions().input;
        return suitableEvent(command, timingsOf(input, findByName(input.actions, "A")));
    };
    for (const Command command :
         {Command::move, Command::moveForward, Command::moveWorld, Command::ascend, Command::look, Command::lookUp})
        EXPECT_EQ(eventFor(command, ""), triggered);
    // Each of these is Triggered more than once in a press.
    for (const char* triggers : {"", "{'type': 'down'}", "{'type': 'chordAction', 'action': 'Shift'}",
                                 "{'type': 'pressed'}, {'type': 'released'}"})
        EXPECT_EQ(eventFor(Command::toggleFly, triggers), started) << triggers;
    EXPECT_EQ(eventFor(Command::toggleFly, "{'type': 'hold'}"), completed);
    EXPECT_EQ(eventFor(Command::toggleFly, "{'type': 'hold', 'isOneShot': true}"), triggered);
    EXPECT_EQ(eventFor(Command::jump, "{'type': 'tap'}"), triggered);
    EXPECT_EQ(eventFor(Command::stopJumping, ""), completed);
}

} // namespace

} // namespace stirrup::test
