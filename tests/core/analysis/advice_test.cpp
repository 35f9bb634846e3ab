#include "core/analysis/advice/advice.h"
#include "core/analysis/advice/findings.h"
#include "core/analysis/controls.h"
#include "core/assets/pointer.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>
#include <set>

namespace stirrup::test {

namespace {

/// Low is active, and High is above it.
struct Layout {
    std::string low;
    std::string a;
    std::string high;
    std::string bindings = "{'action': 'A', 'command': 'jump'}, {'action': 'B', 'command': 'dodge'}";
};

std::string mapping(const std::string& key, const std::string& action, const std::string& triggers = {},
                    const std::string& modifiers = {}) {
    return fmt::format("{{'key': '{}', 'action': '{}', 'triggers': [{}], 'modifiers': [{}]}},", key, action, triggers,
                       modifiers);
}

Game gameWith(const Layout& setup) {
    Game game;
    game.action("A", setup.a).action("B").action("Shift").context("Low", setup.low).context("High", setup.high);
    game.settings("'contexts': [{'context': 'Low'}, {'context': 'High', 'priority': 1}], 'bindings': [" +
                  setup.bindings + "]");
    game.project.setAdviser(adviseOnInput);
    EXPECT_FALSE(hasErrors(game.project.diagnostics())) << game.problems();
    return game;
}

Diagnostics found(const Game& game, const std::string& code) {
    Diagnostics all = game.project.diagnostics();
    std::erase_if(all, [&](const Diagnostic& one) { return one.code != code; });
    return all;
}

void apply(Game& game, const Json& remedy) {
    for (const Json& edit : remedy["edits"].items()) {
        Json tree = game.project.atPath(edit["file"].text())->canonical.tree;
        if (edit["value"].isNull())
            pointer::erase(tree, edit["pointer"].text());
        else
            pointer::make(tree, edit["pointer"].text()) = edit["value"];
        game.project.put(assetFileFromTree(edit["file"].text(), tree));
        game.project.compile();
    }
}

struct Case {
    std::string code;
    bool hasFix;
    Layout mistake;
    Layout nearMiss;
};

std::vector<Case> cases() {
    const std::string shift = mapping("LeftShift", "Shift");
    const std::string chord = "{'type': 'chordAction', 'action': 'Shift'},";
    const std::string pressed = "{'type': 'pressed'}";
    const std::string axis = "'valueType': 'axis1d'";
    const auto tapAndHold = [](double tap) {
        return mapping("E", "A", fmt::format("{{'type': 'tap', 'tapReleaseTimeThreshold': {}}}", tap)) +
               mapping("E", "B", "{'type': 'hold', 'holdTimeThreshold': 0.3}");
    };
    const std::string onCanceled = "{'action': 'A', 'event': 'canceled', 'command': 'jump'}";
    const std::string looks = "{'action': 'A', 'command': 'look'}";
    const std::string byTime = "{'type': 'scaleByDeltaTime'}";
    const std::string combo = "'triggers': [{'type': 'combo', 'steps': [{'action': 'B'}]}]";
    return {
        {"look-rate",
         true,
         {mapping("Gamepad_RightX", "A"), axis, "", looks},
         {mapping("Gamepad_RightX", "A", "", byTime), axis, "", looks}},
        {"mouse-delta-time",
         true,
         {mapping("MouseX", "A", "", byTime), axis, "", looks},
         {mapping("MouseX", "A"), axis, "", looks}},
        {"combo-unmapped", true, {mapping("E", "B"), combo}, {mapping("E", "B") + mapping("None", "A"), combo}},
        {"hidden-mapping",
         false,
         {mapping("E", "A"), "", mapping("E", "B")},
         {mapping("E", "B"), "'consumeInput': false", mapping("E", "A")}},
        {"hidden-mapping",
         false,
         {mapping("E", "A"), "", mapping("E", "B")},
         {mapping("E", "A"), "", mapping("E", "A")}},
        {"shared-key", false, {mapping("E", "A") + mapping("E", "B", pressed)}, {tapAndHold(0.3)}},
        {"shared-key",
         false,
         {mapping("E", "B"), "'consumeInput': false", mapping("E", "A")},
         {shift + mapping("E", "A", chord) + mapping("E", "B")}},
        {"tap-hold-overlap", true, {tapAndHold(0.4)}, {tapAndHold(0.3)}},
        {"tap-hold-gap", true, {tapAndHold(0.2)}, {tapAndHold(0.3)}},
        {"triggers-on-both",
         true,
         {mapping("E", "A", pressed), "'triggers': [" + pressed + "]"},
         {shift + mapping("E", "A", chord), "'triggers': [" + pressed + "]"}},
        {"chord-unmapped", false, {mapping("E", "A", chord)}, {mapping("E", "A", chord), "", shift}},
        {"chord-consumed",
         false,
         {shift + mapping("E", "A", chord), "", mapping("LeftShift", "B")},
         {shift + mapping("E", "A", chord), "", shift}},
        {"chord-blocks-briefly",
         true,
         {shift + mapping("E", "A", chord + pressed) + mapping("E", "B")},
         {shift + mapping("E", "A", chord + pressed) + mapping("F", "B")}},
        {"chord-leaks",
         false,
         {shift + mapping("E", "A", chord) + mapping("F", "A"), axis},
         {shift + mapping("E", "A", chord), axis}},
        {"shared-key",
         false,
         {mapping("E", "A") + mapping("E", "B") + mapping("F", "Shift", "{'type': 'chordAction', 'action': 'A'}")},
         {mapping("E", "Shift") + mapping("E", "B") + mapping("F", "A", chord)}},
        {"always-zero",
         true,
         {mapping("E", "A", "", "{'type': 'negate'}, {'type': 'swizzleAxis'}"), axis},
         {mapping("E", "A", "", "{'type': 'swizzleAxis'}"), "'valueType': 'axis2d'"}},
        {"no-dead-zone",
         true,
         {mapping("Gamepad_LeftX", "A"), axis},
         {mapping("Gamepad_LeftX", "A"), axis + ", 'modifiers': [{'type': 'deadZone'}]"}},
        {"no-dead-zone",
         true,
         {mapping("Gamepad_LeftX", "A", "", "{'type': 'deadZone'}")},
         {mapping("Gamepad_LeftTriggerAxis", "A"), axis}},
        {"event-never-sent",
         true,
         {mapping("E", "A", pressed), "", "", onCanceled},
         {mapping("E", "A", "{'type': 'hold'}"), "", "", onCanceled}},
        {"event-never-sent",
         false,
         {mapping("E", "A", pressed), "'triggers': [{'type': 'hold'}]"},
         {mapping("E", "A", "{'type': 'down'}"), "'triggers': [{'type': 'hold'}]"}},
        {"no-binding", false, {""}, {mapping("E", "A", chord)}},
        {"no-pad-key",
         false,
         {mapping("Gamepad_DPad_Up", "Shift") + mapping("Gamepad_DPad_Left", "B") + mapping("E", "A")},
         {mapping("Gamepad_DPad_Up", "Shift") + mapping("Gamepad_DPad_Left", "B") + mapping("E", "A"), "", "",
          "{'action': 'A', 'command': 'look'}, {'action': 'B', 'command': 'look'}"}},
        {"no-keyboard-key",
         false,
         {shift + mapping("F", "B") + mapping("Gamepad_DPad_Up", "A")},
         {shift + mapping("F", "B") + mapping("LeftMouseButton", "A")}},
    };
}

TEST(Advice, EachCheckFiresSparesANearMissAndIsEndedByItsFixOrAWaiver) {
    // These need other assets, and have tests of their own.
    std::set<std::string> covered{"toggle-repeats", "wheel-on-look",     "never-carried",   "rebind-conflict",
                                  "table-unasked",  "ability-unstarted", "ability-endless", "chain-unreachable",
                                  "tag-ungranted",  "cost-above-max",    "window-past-end"};
    for (const Case& one : cases()) {
        SCOPED_TRACE(one.code + ' ' + one.mistake.low);
        covered.insert(one.code);
        const Diagnostics fired = found(gameWith(one.mistake), one.code);
        ASSERT_EQ(fired.size(), 1U);
        EXPECT_EQ(fired[0].severity, Severity::warning);
        EXPECT_THAT(found(gameWith(one.nearMiss), one.code), testing::IsEmpty());
        const Json details = fired[0].details;
        EXPECT_EQ(details.find("fix") != nullptr, one.hasFix);
        for (const Json::Member& remedy : details.members()) {
            Game game = gameWith(one.mistake);
            apply(game, remedy.value);
            EXPECT_THAT(found(game, one.code), testing::IsEmpty()) << remedy.name;
            EXPECT_FALSE(hasErrors(game.project.diagnostics())) << game.problems();
        }
    }
    EXPECT_EQ(covered.size(), adviceCodes.size());
}

TEST(Advice, ContextsThatReplaceEachOtherHideNothing) {
    Game game = gameWith({mapping("E", "A"), "", mapping("E", "B")});
    const std::string adds = "'contexts': [{'context': 'Low'}], 'bindings': [{'action': 'Shift', 'command': "
                             "'addContext', 'context': 'High', 'priority': 1}";
    EXPECT_EQ(found(game.settings(adds + "]"), "hidden-mapping").size(), 1U);
    EXPECT_EQ(found(game.settings(adds + ", {'action': 'Shift', 'command': 'removeContext', 'context': 'Low'}]"),
                    "hidden-mapping")
                  .size(),
              0U);
    EXPECT_THAT(game.action("A", "'waive': ['no-pad-keys']").problems(), HasSubstr("Did you mean \"no-pad-key\""));
}

TEST(Advice, WhatAGameDoesOnPurposeIsNoWarning) {
    const auto severityOf = [](const Game& game, const std::string& code) { return found(game, code).at(0).severity; };
    const Layout unbound{mapping("E", "A") + mapping("E", "B") + mapping("Gamepad_FaceButton_Top", "B") +
                             mapping("Q", "Shift") + mapping("Gamepad_FaceButton_Left", "Shift"),
                         "", "", "{'action': 'B', 'command': 'dodge'}, {'action': 'Shift', 'command': 'jump'}"};
    Game game = gameWith(unbound);
    for (const char* code : {"no-binding", "no-pad-key", "shared-key"}) {
        EXPECT_EQ(severityOf(game.action("A"), code), Severity::warning) << code;
        EXPECT_EQ(severityOf(game.action("A", "'importFingerprint': '1'"), code), Severity::info) << code;
    }
    game.action("A").context("Low",
                             mapping("Gamepad_FaceButton_Top", "B") + mapping("Gamepad_FaceButton_Left", "Shift"));
    EXPECT_EQ(severityOf(game.context("Debug", mapping("F2", "A")), "no-pad-key"), Severity::info);

    Game menu = gameWith({mapping("E", "A"), "", mapping("E", "B")});
    EXPECT_EQ(severityOf(menu, "hidden-mapping"), Severity::warning);
    menu.settings("'contexts': [{'context': 'Low'}], 'bindings': [{'action': 'Shift', 'command': 'addContext', "
                  "'context': 'High', 'priority': 1}]");
    EXPECT_EQ(severityOf(menu, "hidden-mapping"), Severity::info);
}

TEST(Controls, AKeyIsLabelledWithWhatReachesItAndMarkedIfThatIsAConflict) {
    const Game game = gameWith({mapping("E", "A") + mapping("F", "A", "{'type': 'hold'}"), "", mapping("E", "B")});
    auto both = findControls(game.project, std::array<ActiveContext, 2>{{{0, 1}, {1, 0}}}, -1);
    EXPECT_EQ(both[Key::F].uses.at(0).label, "A (hold)");
    EXPECT_TRUE(both[Key::E].uses.at(0).label == "B" && both[Key::E].uses.at(1).isConsumed);
    EXPECT_EQ(both[Key::E].conflicts.size(), 1U);
    EXPECT_TRUE(findControls(game.project, std::array{ActiveContext{1, 0}}, -1)[Key::E].conflicts.empty());
}

} // namespace

} // namespace stirrup::test
