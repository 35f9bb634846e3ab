// An Unreal project as it really lies on disk: old and foreign packages, moved files, both kinds of input.
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/package_writer.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

class WholeGame : public testing::Test {
protected:
    static inline const std::string module = "/Script/EnhancedInput";
    static inline const std::string inputSettings = "[/Script/Engine.InputSettings]\n";

    static std::string leafOf(const std::string& path) { return path.substr(path.rfind('/') + 1); }

    static std::string actionAt(const std::string& path, const std::string& valueType = "Boolean", int version = 1013) {
        PackageWriter out(version, path);
        out.add(out.refer(module, "InputAction"), leafOf(path),
                out.named("ValueType", "EnumProperty", "EInputActionValueType::" + valueType), true);
        return out.bytes();
    }

    /// From keys to the packages of actions.
    static std::string contextAt(const std::string& path,
                                 const std::vector<std::pair<std::string, std::string>>& rows) {
        PackageWriter out(1013, path);
        std::vector<std::string> mappings;
        mappings.reserve(rows.size());
        for (const auto& [key, action] : rows)
            mappings.push_back(out.object("Action", out.refer(action, leafOf(action))) +
                               out.structure("Key", "Key", out.named("KeyName", "NameProperty", key)));
        out.add(out.refer(module, "InputMappingContext"), leafOf(path),
                out.structures("Mappings", "EnhancedActionKeyMapping", mappings), true);
        return out.bytes();
    }

    static std::string meshOf(int version, unsigned flags = 0) {
        PackageWriter out(version, "/Game/Rock");
        out.add(out.refer("/Script/Engine", "StaticMesh"), "Rock", "", true);
        return out.bytes(flags);
    }

    void writeJumping() const {
        source.write("Game.uproject", "{}");
        source.write("Content/IA_Jump.uasset", actionAt("/Game/IA_Jump"));
        source.write("Content/IMC_Foot.uasset", contextAt("/Game/IMC_Foot", {{"SpaceBar", "/Game/IA_Jump"}}));
    }

    Outcome run(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"import", source.name(), project.name()});
        return stirrup(options);
    }

    Json written(const std::string& file) const { return parseJson(project.read(file)).tree.value(); }
    Json asset(const std::string& name) const { return written("input/" + name + ".json"); }

    Game play() const {
        Game game;
        game.project = Project::open(project.path());
        game.definitions = game.project.definitions();
        game.restart().run(2);
        return game;
    }

    TempFolder source;
    TempFolder project;
};

TEST_F(WholeGame, OtherAssetsOfAnyVersionAreSkipped) {
    writeJumping();
    const auto number = PackageWriter::int32;
    for (const auto& [legacy, version] : {std::pair(-3, 342), {-6, 504}, {-7, 514}, {-7, 517}, {-7, 520}})
        source.write("Content/Old" + std::to_string(version) + ".uasset",
                     "\xC1\x83\x2A\x9E" + number(legacy) + number(864) + number(version) + std::string(200, '\x7F'));
    source.write("Content/Newer.uasset", meshOf(1030));
    source.write("Content/Cooked.uasset", meshOf(1013, 0x200));
    source.write("Content/Plain.uasset", meshOf(1009));
    source.write("Credits.csv", "who,what\nAda,\"music\n");
    const Outcome outcome = run();
    EXPECT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(outcome.messages, Not(HasSubstr("damaged")));
    EXPECT_THAT(outcome.messages, HasSubstr("Credits.csv:1: info: it is left out"));
    EXPECT_THAT(outcome.messages, HasSubstr("tried in the simulation: Space jumps."));

    source.write("Content/IA_Future.uasset", actionAt("/Game/IA_Future", "Boolean", 1030));
    const Outcome withNewerInput = run();
    EXPECT_EQ(withNewerInput.status, 1);
    EXPECT_THAT(withNewerInput.messages, HasSubstr("IA_Future.uasset:1: error: it was saved by a newer Unreal"));
}

TEST_F(WholeGame, AProjectFileWithNoInputIsNotTakenForASheet) {
    source.write("Game.uproject", "{}");
    const Outcome outcome = stirrup({"import", source.name() + "/Game.uproject", project.name()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages, HasSubstr("the folder holds no .uasset"));
}

TEST_F(WholeGame, APackageIsWhereItsFileIs) {
    source.write("Game.uproject", "{}");
    source.write("Plugins/Kit/Kit.uplugin", "{}");
    source.write("Content/Input/IA_Open.uasset", actionAt("/Game/Template/IA_Open"));
    source.write("Content/Saved/Content/IA_Deep.uasset", actionAt("/Game/IA_Deep"));
    source.write("Plugins/Kit/Content/IA_Open.uasset", actionAt("/Game/Input/IA_Open", "Axis1D"));
    source.write("Saved/Autosaves/IA_Copy.uasset", actionAt("/Game/IA_Copy"));
    source.write(
        "Content/IMC.uasset",
        contextAt("/Game/Template/IMC", {{"E", "/Game/Input/IA_Open"}, {"F", "/Kit/IA_Open"}, {"G", "/Game/IA_Deep"}}));
    ASSERT_EQ(run().status, 0);
    EXPECT_EQ(asset("IMC")["mappings"], tree("[{'key': 'E', 'action': 'IA_Open'}, {'key': 'F', 'action': 'IA_Open_2'}, "
                                             "{'key': 'G', 'action': 'IA_Deep'}]"));
    EXPECT_EQ(asset("IMC")["enginePath"], Json("/Game/IMC"));
    EXPECT_EQ(asset("IA_Open")["enginePath"], Json("/Game/Input/IA_Open"));
    EXPECT_EQ(asset("IA_Open_2")["enginePath"], Json("/Kit/IA_Open"));
    EXPECT_EQ(asset("IA_Deep")["enginePath"], Json("/Game/Saved/Content/IA_Deep"));
    EXPECT_FALSE(project.has("input/IA_Copy.json"));
}

TEST_F(WholeGame, KeysOfOtherDevicesGetOneNoteAndATypoStillGetsItsWarning) {
    writeJumping();
    const std::string jump = "/Game/IA_Jump";
    source.write("Content/IMC_Phone.uasset",
                 contextAt("/Game/IMC_Phone", {{"Touch1", jump}, {"Tilt", jump}, {"ComboKey", jump}}));
    source.write("Content/IMC_Headset.uasset",
                 contextAt("/Game/IMC_Headset", {{"ValveIndex_Right_A_Click", jump}, {"Gesture_Flick", jump}}));
    const std::string messages = run().messages;
    EXPECT_THAT(messages, Not(HasSubstr("warning")));
    EXPECT_THAT(messages, HasSubstr("no such device as a VR controller or a motion sensor or a touch screen"));
    EXPECT_EQ(messages.find("no such device"), messages.rfind("no such device"));
    EXPECT_EQ(asset("IMC_Phone")["mappings"].items().at(2)["key"], Json("ComboKey"));

    Game game = play();
    EXPECT_THAT(game.problems(), Not(HasSubstr("warning")));
    game.context("IMC_Typo", "{'key': 'SpaceBra', 'action': 'IA_Jump'}, {'key': 'Touch11', 'action': 'IA_Jump'}");
    EXPECT_THAT(game.problems(), HasSubstr("nearest known key is \"SpaceBar\""));
    EXPECT_THAT(game.problems(), HasSubstr("\"Touch11\", which is not known"));
}

TEST_F(WholeGame, BothKindsOfInputComeInAndNoKeyLooksTwice) {
    source.write("Game/Content/Jump.uasset", actionAt("/Game/Jump"));
    source.write("Game/Content/IA_Look.uasset", actionAt("/Game/IA_Look", "Axis2D"));
    source.write("Game/Content/IMC_Foot.uasset",
                 contextAt("/Game/IMC_Foot", {{"SpaceBar", "/Game/Jump"}, {"Mouse2D", "/Game/IA_Look"}}));
    source.write("Game/Config/DefaultInput.ini",
                 inputSettings + "+ActionMappings=(ActionName=Jump,Key=J)\n+ActionMappings=(ActionName=Fire,Key=F)\n"
                                 "+AxisMappings=(AxisName=Turn,Scale=1,Key=MouseX)\n");
    source.write("Game/Plugins/Kit/Config/DefaultInput.ini", inputSettings);
    const Outcome outcome = run();
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(outcome.messages, HasSubstr("Turn is not bound, since its key MouseX already drives IA_Look"));
    EXPECT_THAT(outcome.messages, HasSubstr("DefaultInput.ini:1: info: it is left out"));
    EXPECT_EQ(asset("IMC_DefaultInput")["mappings"].items().at(0)["action"], Json("Jump_2"));
    Game game = play();
    EXPECT_TRUE(game.press(Key::F).run().player().commands.holds(Command::startFire));
    EXPECT_NEAR(game.set(Key::MouseX, 100).run().player().commands.yaw, 17.5, 1e-9);
    EXPECT_EQ(modeOf(game.press(Key::J).run(3).player()), "falling");
    EXPECT_THAT(run().messages, HasSubstr("Assets imported: 0. Up to date: 7."));
}

TEST_F(WholeGame, AnIniWithoutMappingsIsNoErrorAndGivesItsChordSetting) {
    writeJumping();
    const std::string start = inputSettings + "bEnableMouseSmoothing=True\n"
                                              "[/Script/EnhancedInput.EnhancedInputDeveloperSettings]\n";
    source.write("Config/DefaultInput.ini", start + "bShouldOnlyTriggerLastActionInChord=True\n");
    ASSERT_EQ(run().status, 0);
    EXPECT_FALSE(written("project.json").find("onlyTriggerLastActionInChord"));
    EXPECT_FALSE(project.has("input/IMC_DefaultInput.json"));

    source.write("Config/DefaultInput.ini", start + "bShouldOnlyTriggerLastActionInChord=False\n");
    EXPECT_THAT(run().messages, HasSubstr("--bind would set onlyTriggerLastActionInChord to false"));
    ASSERT_EQ(run({"--bind"}).status, 0);
    EXPECT_EQ(written("project.json")["onlyTriggerLastActionInChord"], Json(false));
    EXPECT_EQ(written("project.json")["bindings"].items().size(), 2U);
}

TEST_F(WholeGame, NoLineOfAnIniIsMisreadInSilence) {
    source.write("DefaultInput.ini", inputSettings + "+AxisMappings=(AxisName=Lean,Scale=-0,25,Key=A)\n"
                                                     "AxisMappings[1]=(AxisName=Lean,Scale=2.F,Key=(KeyName=B))\n"
                                                     "+ActionMappings=(ActionName=Save,bCtrl=Yes,Key=C)\n"
                                                     "+AxisMappings=(AxisName=Lean,Scale=0, 5,Key=D)\n"
                                                     "+AxisMappings=(AxisName=Lean,Scale=2 Key=E)\n"
                                                     "+AxisMappings=(AxisName=Lean,Scale=,Key=F)\n"
                                                     "+AxisMappings=(AxisName=Lean,Key=G,Key=H)\n"
                                                     "+ActionMappings=(ActionName=Save,bCtrl=Ture,Key=I)\n"
                                                     "+AxisMappings=(AxisName=Lean,Key=J),Scale=3)\n"
                                                     "+AxisMappings=(AxisName=Lean,Scael=3,Key=Gamepad_LeftX)\n");
    const std::string messages = run().messages;
    for (const char* expected :
         {"ini:2: warning: its Scale, \"-0,25\", is read as -0.25", "ini:5: warning: this line is left out: \"5\" is",
          "ini:6: warning: this line is left out: a comma is missing",
          "ini:7: warning: this line is left out: its Scale",
          "ini:8: warning: this line is left out: it has \"Key\" twice",
          "ini:9: warning: this line is left out: its bCtrl", "ini:10: warning: this line is left out",
          "ini:11: warning: its field \"scael\" is not known"})
        EXPECT_THAT(messages, HasSubstr(expected));
    EXPECT_EQ(
        asset("IMC_DefaultInput")["mappings"],
        tree("[{'key': 'LeftControl', 'action': 'IA_ControlHeld'}, {'key': 'RightControl', 'action': 'IA_ControlHeld'},"
             "{'key': 'C', 'action': 'Save', 'triggers': [{'type': 'chordAction', 'action': 'IA_ControlHeld'}]},"
             "{'key': 'A', 'action': 'Lean', 'modifiers': [{'type': 'scalar', 'scalar': [-0.25, 1, 1]}]},"
             "{'key': 'B', 'action': 'Lean', 'modifiers': [{'type': 'scalar', 'scalar': [2, 1, 1]}]},"
             "{'key': 'Gamepad_LeftX', 'action': 'Lean', 'modifiers': [{'type': 'deadZone', 'shape': 'axial', "
             "'lowerThreshold': 0.25}]}]"));
}

TEST_F(WholeGame, BindNeverWritesOverSettingsThatItCannotKeepWhole) {
    writeJumping();
    for (const char* text : {"{'type': 'project', 'version': 2}", "{'type': 'project',\n<<<<<<< HEAD\n}",
                             "{'type': 'project', 'bindings': [", "{'name': 'another tool'}", "",
                             "{'type': 'project', 'bindings': {'action': 'IA_Jump', 'command': 'dodge'}}"}) {
        project.write("project.json", json(text));
        const Outcome outcome = run({"--bind", "--replace"});
        EXPECT_EQ(outcome.status, 1) << text;
        EXPECT_THAT(outcome.messages, HasSubstr("project.json:1: error: it is left as it is")) << text;
        EXPECT_EQ(project.read("project.json"), json(text));
    }
}

TEST_F(WholeGame, AMappingThatIgnoresItsRebindSettingsKeepsItsKey) {
    PackageWriter jump(1013, "/Game/IA_Jump");
    const auto settingsNamed = [](PackageWriter& out, const std::string& name) {
        return out.object("PlayerMappableKeySettings", out.add(out.refer(module, "PlayerMappableKeySettings"), name,
                                                               out.named("Name", "NameProperty", name)));
    };
    jump.add(jump.refer(module, "InputAction"), "IA_Jump", settingsNamed(jump, "Leap"), true);
    source.write("IA_Jump.uasset", jump.bytes());
    PackageWriter out(1013, "/Game/IMC");
    std::vector<std::string> mappings;
    for (const auto& [key, behavior] :
         {std::pair("Enter", "IgnoreSettings"), {"SpaceBar", "InheritSettingsFromAction"}, {"K", "OverrideSettings"}})
        mappings.push_back(out.object("Action", out.refer("/Game/IA_Jump", "IA_Jump")) +
                           out.structure("Key", "Key", out.named("KeyName", "NameProperty", key)) +
                           settingsNamed(out, "Own") +
                           out.named("SettingBehavior", "EnumProperty",
                                     std::string("EPlayerMappableKeySettingBehaviors::") + behavior));
    out.add(out.refer(module, "InputMappingContext"), "IMC",
            out.structures("Mappings", "EnhancedActionKeyMapping", mappings), true);
    source.write("IMC.uasset", out.bytes());
    ASSERT_EQ(run().status, 0);
    project.write("Mine.json", json("{'type': 'rebinds', 'keys': {'Leap': 'L', 'Own': 'O', 'None': 'N'}}"));
    EXPECT_THAT(play().definitions.input->profileKeys.at(0),
                testing::ElementsAre(Key::Enter, Key::L, Key::O, Key::None));
}

} // namespace

} // namespace stirrup::test
