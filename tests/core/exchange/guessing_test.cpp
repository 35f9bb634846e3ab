#include "core/exchange/unreal/unreal_format.h"
// After an import the game plays: what is guessed follows the names, the keys and the triggers.
#include "core/exchange/guessing/action_roles.h"
#include "core/exchange/import_plan.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

class Guessing : public testing::Test {
protected:
    void action(const std::string& name, const std::string& fields = {}) {
        bring(name, "{'type': 'inputAction'" + (fields.empty() ? "" : ", " + fields) + "}");
    }
    void context(const std::string& name, const std::string& mappings) {
        bring(name, "{'type': 'mappingContext', 'mappings': [" + mappings + "]}");
    }

    /// Leaves the result in `game`, and the trials' messages in `report`.
    void importAll() {
        input.link = &unrealLink;
        plan = planImport(input, Project());
        for (const Diagnostic& diagnostic : tryPlan(plan, Project()))
            report += toText(diagnostic) + '\n';
        for (const auto& [path, written] : treesToWrite(plan, Project()))
            game.project.put(assetFileFromTree(path, written));
        game.project.compile();
        ASSERT_FALSE(hasErrors(game.project.diagnostics())) << game.problems();
        game.definitions = game.project.definitions();
        game.restart().run(2);
    }

    /// On how many of the next ticks the commands are so.
    int ticksWith(int ticks, const std::function<bool(const TickCommands&)>& isSo) {
        int count = 0;
        for (int i = 0; i < ticks; ++i)
            count += isSo(game.run().player().commands) ? 1 : 0;
        return count;
    }
    int ticksAsking(int ticks, Command command) {
        return ticksWith(ticks, [&](const TickCommands& commands) { return commands.asks(command); });
    }
    Vec3 moveOf(Key key) {
        const Vec3 move = game.press(key).run(2).player().commands.move;
        game.release(key).run(2);
        return move;
    }

    static inline const std::string twoAxes = "'valueType': 'axis2d'";
    static inline const std::string swizzle = "{'type': 'swizzleAxis'}";
    static inline const std::string negate = "{'type': 'negate'}";
    static std::string mapped(const std::string& key, const std::string& name, const std::string& modifiers = {},
                              const std::string& triggers = {}) {
        return "{'key': '" + key + "', 'action': '" + name + "', 'modifiers': [" + modifiers + "], 'triggers': [" +
               triggers + "]},";
    }
    static std::string wasd(const std::string& name) {
        return mapped("W", name, swizzle) + mapped("S", name, swizzle + ',' + negate) + mapped("A", name, negate) +
               mapped("D", name);
    }

    ImportedInput input;
    ImportPlan plan;
    std::string report;
    Game game;

private:
    void bring(const std::string& name, const std::string& text) {
        input.assets.push_back({input.claimName(name), tree(text), name + ".uasset"});
    }
};

TEST(ActionRoles, GoByWholeWords) {
    using enum ActionRole;
    for (const auto& [name, role] : std::vector<std::pair<std::string, ActionRole>>{{"IA_ADS", aim},
                                                                                    {"IA_Ability_Dash", dodge},
                                                                                    {"IA_Weapon_Fire_Auto", fire},
                                                                                    {"JumpAction", jump},
                                                                                    {"Jump_2", jump},
                                                                                    {"ia_jump", jump},
                                                                                    {"IA_ToggleCrouch", toggleCrouch},
                                                                                    {"SecondaryFire", aim},
                                                                                    {"IA_Scroll", none},
                                                                                    {"IA_Claim", none},
                                                                                    {"IA_AutoRun", none},
                                                                                    {"IA_Vehicle_Jump", none},
                                                                                    {"IA_FireMode", none},
                                                                                    {"AlternateFire", none},
                                                                                    {"IA_Move", none}})
        EXPECT_EQ(roleByName(name, ValueType::boolean), role) << name;
    for (const char* name : {"IA_Look_Gamepad", "IA_MouseLook", "IA_Look_Stick", "IA_Look2D", "IA_CameraMove"})
        EXPECT_EQ(roleByName(name, ValueType::axis2d), look) << name;
    EXPECT_EQ(roleByName("IA_Remove", ValueType::axis2d), none);
    EXPECT_EQ(roleByName("IA_Jump", ValueType::axis1d), jump);
    EXPECT_EQ(roleByName("Move Forward _ Backward", ValueType::axis1d), forward);
    EXPECT_EQ(roleByName("Turn Right _ Left Gamepad", ValueType::axis1d), turn);
    EXPECT_EQ(roleByName("Look Up _ Down Mouse", ValueType::axis1d), tilt);
}

TEST_F(Guessing, ATapOnAMappingIsWaitedFor) {
    action("IA_Dodge");
    context("IMC", mapped("C", "IA_Dodge", "", "{'type': 'tap'}"));
    importAll();
    game.press(Key::C);
    EXPECT_EQ(ticksAsking(60, Command::dodge), 0);
    game.release(Key::C);
    EXPECT_EQ(ticksAsking(5, Command::dodge), 0);
    game.press(Key::C).run(3).release(Key::C);
    EXPECT_EQ(ticksAsking(5, Command::dodge), 1);
}

TEST_F(Guessing, ASprintWithAHoldAndAReleaseWaitsAndATapNeverSprints) {
    action("IA_Sprint", "'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.1, 'isOneShot': true}, "
                        "{'type': 'released'}]");
    context("IMC", mapped("LeftShift", "IA_Sprint"));
    importAll();
    game.press(Key::LeftShift);
    EXPECT_EQ(ticksWith(4, [](const TickCommands& given) { return given.holds(Command::sprint); }), 0);
    game.release(Key::LeftShift);
    EXPECT_EQ(ticksWith(5, [](const TickCommands& given) { return given.holds(Command::sprint); }), 0);
    game.press(Key::LeftShift);
    EXPECT_EQ(ticksWith(5, [](const TickCommands& given) { return given.holds(Command::sprint); }), 0);
    EXPECT_EQ(ticksWith(30, [](const TickCommands& given) { return given.holds(Command::sprint); }), 30);
    EXPECT_FALSE(game.release(Key::LeftShift).run(2).player().commands.holds(Command::sprint));
}

TEST_F(Guessing, EachTriggerGivesAToggleOnceAPress) {
    for (const char* triggers : {"", "{'type': 'down'}", "{'type': 'pressed'}", "{'type': 'released'}",
                                 "{'type': 'pressed'}, {'type': 'released'}", "{'type': 'hold'}",
                                 "{'type': 'hold', 'isOneShot': true}", "{'type': 'holdAndRelease'}"}) {
        input = {};
        action("IA_ViewMode");
        context("IMC", mapped("V", "IA_ViewMode", "", triggers));
        importAll();
        game.press(Key::V);
        const int whileDown = ticksAsking(90, Command::toggleView);
        game.release(Key::V);
        EXPECT_EQ(whileDown + ticksAsking(5, Command::toggleView), 1) << triggers;
    }
}

TEST_F(Guessing, OfTwoFiresOnOneKeyTheOneThatLastsIsBound) {
    action("IA_Weapon_Fire", "'triggers': [{'type': 'pressed'}]");
    action("IA_Weapon_Fire_Auto", "'valueType': 'axis1d'");
    action("IA_ADS");
    action("IA_Ability_Dash", "'triggers': [{'type': 'pressed'}]");
    action("IA_Crouch");
    action("IA_Sprint");
    context("IMC", mapped("LeftMouseButton", "IA_Weapon_Fire") + mapped("LeftMouseButton", "IA_Weapon_Fire_Auto") +
                       mapped("RightMouseButton", "IA_ADS") + mapped("LeftShift", "IA_Ability_Dash") +
                       mapped("C", "IA_Crouch", "", "{'type': 'pressed'}") +
                       mapped("X", "IA_Sprint", "", "{'type': 'pressed'}"));
    importAll();
    game.press(Key::LeftMouseButton).press(Key::RightMouseButton);
    EXPECT_EQ(ticksWith(30,
                        [](const TickCommands& given) {
                            return given.holds(Command::startFire) && given.holds(Command::startAim);
                        }),
              30);
    EXPECT_FALSE(game.release(Key::LeftMouseButton).run().player().commands.holds(Command::startFire));
    game.press(Key::LeftShift);
    EXPECT_EQ(ticksAsking(30, Command::dodge), 1);
    EXPECT_TRUE(game.press(Key::C).run(3).release(Key::C).run(3).player().commands.holds(Command::crouch));
    ASSERT_EQ(plan.settingsReport.size(), 2U);
    EXPECT_THAT(plan.settingsReport[0].message, HasSubstr("IA_Sprint is not bound, since it fires for only one tick"));
    EXPECT_THAT(plan.settingsReport[1].message, HasSubstr("IA_Weapon_Fire is not bound"));
}

TEST_F(Guessing, ForwardOnXWalksForwardAndTheAssetsStayExact) {
    action("IA_Move", twoAxes);
    context("IMC", mapped("W", "IA_Move") + mapped("S", "IA_Move", negate) + mapped("A", "IA_Move", swizzle) +
                       mapped("D", "IA_Move", swizzle + ',' + negate));
    importAll();
    EXPECT_THAT(moveOf(Key::W), isNear(1, 0, 0));
    EXPECT_THAT(moveOf(Key::D), isNear(0, 1, 0));
    EXPECT_FALSE(game.project.named("IA_Move")->canonical.tree.find("modifiers"));
    EXPECT_THAT(report, HasSubstr("tried in the simulation: W walks forward."));
}

TEST_F(Guessing, AButtonForEachWayWalksThatWay) {
    std::string mappings;
    for (const auto& [key, name] :
         {std::pair("W", "MoveForward"), {"S", "MoveBackward"}, {"A", "MoveLeft"}, {"D", "MoveRight"}}) {
        action(name);
        mappings += mapped(key, name);
    }
    context("IMC", mappings);
    importAll();
    EXPECT_THAT(moveOf(Key::W), isNear(1, 0, 0));
    EXPECT_THAT(moveOf(Key::S), isNear(-1, 0, 0));
    EXPECT_THAT(moveOf(Key::A), isNear(0, -1, 0));
    EXPECT_THAT(moveOf(Key::D), isNear(0, 1, 0));
}

TEST_F(Guessing, KeysTellWhatNamesDoNot) {
    action("IA_Laufen", twoAxes);
    action("IA_Umsehen", twoAxes);
    action("IA_Springen");
    context("IMC", wasd("IA_Laufen") + mapped("Mouse2D", "IA_Umsehen") + mapped("SpaceBar", "IA_Springen"));
    importAll();
    EXPECT_THAT(moveOf(Key::W), isNear(1, 0, 0));
    EXPECT_NEAR(game.set(Key::Mouse2D, 10, 20).run().player().commands.pitch, 3.5, 1e-9);
    EXPECT_THAT(report, HasSubstr("warning: Space does not jump: IMC maps it to IA_Springen, which is not bound"));
    EXPECT_THAT(report, HasSubstr("info: the right stick does not look: no context maps it."));
}

TEST_F(Guessing, AStickLooksAtASaneSpeedInWhateverUnitItComes) {
    for (const auto& [modifiers, yaw, pitch] : {std::tuple("", 75.0, 75.0),
                                                {"{'type': 'scalar', 'scalar': [120, -80, 1]}", 100.0, 62.5},
                                                {"{'type': 'scaleByDeltaTime'}", 100.0, 62.5},
                                                {"{'type': 'swizzleAxis'}", 75.0, 75.0}}) {
        input = {};
        action("IA_Look_Gamepad", twoAxes);
        context("IMC", mapped("Gamepad_Right2D", "IA_Look_Gamepad", modifiers));
        importAll();
        EXPECT_NEAR(game.set(Key::Gamepad_Right2D, 1, 0).run(30).player().commands.yaw, yaw, 0.5) << modifiers;
        EXPECT_NEAR(game.set(Key::Gamepad_Right2D, 0, -1).run(30).player().commands.pitch, pitch, 0.5) << modifiers;
    }
}

TEST_F(Guessing, TheCharactersContextIsAboveThoseThatShareItsKeys) {
    action("IA_Confirm");
    action("IA_Jump");
    action("IA_Move", twoAxes);
    action("IA_Steer", twoAxes);
    context("IMC_Album", mapped("SpaceBar", "IA_Confirm"));
    context("IMC_Boat", wasd("IA_Steer"));
    context("IMC_Hero", wasd("IA_Move") + mapped("SpaceBar", "IA_Jump"));
    importAll();
    EXPECT_EQ(Json(plan.contexts), tree("[{'context': 'IMC_Hero'}, {'context': 'IMC_Album', 'priority': -1}, "
                                        "{'context': 'IMC_Boat', 'priority': -1}]"));
    EXPECT_EQ(modeOf(game.press(Key::SpaceBar).run(3).player()), "falling");
    EXPECT_THAT(report, HasSubstr("W walks forward, Space jumps."));
}

TEST_F(Guessing, AContextIsRaisedIfThatMakesMoreWork) {
    action("IA_Skip");
    action("IA_Jump");
    action("IA_Reload");
    action("IA_Move", twoAxes);
    context("IMC_A", wasd("IA_Move") + mapped("R", "IA_Reload") + mapped("SpaceBar", "IA_Skip"));
    context("IMC_B", mapped("SpaceBar", "IA_Jump"));
    importAll();
    EXPECT_EQ(Json(plan.contexts), tree("[{'context': 'IMC_B'}, {'context': 'IMC_A', 'priority': -1}]"));
    EXPECT_THAT(report, HasSubstr("W walks forward, Space jumps."));
}

TEST_F(Guessing, TheReportSaysWhyAControlFails) {
    action("IA_Dash");
    action("IA_Jump");
    action("IA_Orbit");
    action("IA_Move", twoAxes);
    action("IA_Look", twoAxes);
    context("IMC_A", wasd("IA_Move") + mapped("Gamepad_Left2D", "IA_Move", swizzle) + mapped("SpaceBar", "IA_Dash") +
                         mapped("Q", "IA_Orbit") +
                         mapped("Mouse2D", "IA_Look", "", "{'type': 'chordAction', 'action': 'IA_Orbit'}"));
    context("IMC_B", mapped("SpaceBar", "IA_Jump"));
    importAll();
    EXPECT_THAT(report, HasSubstr("Space does not jump: IMC_A takes it for IA_Dash before IMC_B can give it to"));
    EXPECT_THAT(report, HasSubstr("the mouse does not look: it drives IA_Look only while IA_Orbit is held too."));
    EXPECT_THAT(report, HasSubstr("the left stick does not walk forward: it drives IA_Move, which goes 0 cm forward"));
}

} // namespace

} // namespace stirrup::test
