#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/exchange/export_record.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

class EngineImport : public testing::Test {
protected:
    Outcome importFile(const std::string& name, const std::string& text, const std::string& flag = "--bind") {
        engine.write(name, text);
        return importFrom(engine.name(), flag);
    }
    Outcome importFrom(const std::string& source, const std::string& flag = "--bind") {
        Outcome outcome = stirrup({"import", source, project.name(), flag});
        game.project = Project::open(project.path());
        game.definitions = game.project.definitions();
        game.restart().run();
        return outcome;
    }
    void expectWalksForward() {
        game.restart().run().press(Key::W).run(60);
        EXPECT_GT(game.player().character.position.x, 300);
        EXPECT_NEAR(game.player().character.position.y, 0, 1e-6);
    }

    static std::string godotKey(int code, const std::string& more = {}) {
        return fmt::format(
            "Object(InputEventKey,\"device\":-1,\"keycode\":0,\"physical_keycode\":{}{},\"script\":null)", code, more);
    }
    static std::string godotAxis(int axis, int sign) {
        return fmt::format("Object(InputEventJoypadMotion,\"axis\":{},\"axis_value\":{}.0)", axis, sign);
    }
    static std::string godotAction(const std::string& name, const std::string& events) {
        return fmt::format("{}={{\n\"deadzone\": 0.2,\n\"events\": [{}\n]\n}}\n", name, events);
    }
    static std::string godotProject(const std::string& actions) {
        return "; A comment\nconfig_version=5 # Another\n\n[application]\nconfig/description=\"Two\n[input]\nlines\"\n"
               "tags=Array[StringName]([&\"a\"])\n\n[input]\n\n" +
               actions;
    }
    static std::string godotWalker() {
        return godotAction("go_forward", godotKey('W') + ", " + godotAxis(1, -1)) +
               godotAction("go_back", godotKey('S') + ", " + godotAxis(1, 1)) +
               godotAction("strafe_left", godotKey('A')) + godotAction("strafe_right", godotKey('D')) +
               godotAction("jump", godotKey(' '));
    }
    static std::string unityMap(const std::string& actions, const std::string& bindings) {
        return json("{'maps': [{'name': 'Player', 'actions': [" + actions + "], 'bindings': [" + bindings + "]}]}");
    }
    static std::string unityPart(const std::string& name, const std::string& key) {
        return fmt::format("{{'name': '{}', 'path': '<Keyboard>/{}', 'isPartOfComposite': true}},", name, key);
    }

    TempFolder engine;
    TempFolder project;
    Game game;
};

TEST_F(EngineImport, GodotsHalfAxesKeepTheirStrengthsAndBecomeAVector) {
    ASSERT_EQ(importFile("project.godot", godotProject(godotWalker())).status, 0);
    game.set(Key::Gamepad_Left2D, 0, 0.6).run();
    EXPECT_NEAR(game["go_forward"].value.x, 0.5, 1e-9);
    EXPECT_EQ(game["go_back"].state, TriggerState::none);
    EXPECT_THAT(game["move"].value, isNear(0, 0.5, 0));
    expectWalksForward();
    game.set(Key::MouseX, 100).set(Key::MouseY, 50).press(Key::SpaceBar).run();
    EXPECT_GT(game.player().commands.yaw, 5);
    EXPECT_GT(game.player().commands.pitch, 2);
    EXPECT_GT(game.player().character.velocity.z, 0);
}

TEST_F(EngineImport, GodotsShiftSCountsShiftAtThePressAndAlsoFiresPlainS) {
    importFile("project.godot",
               godotProject(godotWalker() + godotAction("\"quick save\"", godotKey('S', ",\"shift_pressed\":true"))));
    EXPECT_EQ(game.press(Key::S).run().press(Key::RightShift).run()["quick save"].value.x, 0);
    EXPECT_EQ(game.states("quick save", Key::S, "#.#"), "..T");
    EXPECT_EQ(game["go_back"].state, TriggerState::triggered);
    EXPECT_EQ(game.release(Key::RightShift).states("quick save", Key::S, "##.#"), "TT..");
}

TEST_F(EngineImport, AGodotGameThatMovesWithTheMenusActionsWalks) {
    importFile("project.godot",
               godotProject(godotAction("ui_up", godotKey('W')) + godotAction("ui_down", godotKey('S')) +
                            godotAction("ui_left", godotKey('A')) + godotAction("ui_right", godotKey('D'))));
    expectWalksForward();
}

TEST_F(EngineImport, AGodotProjectThatCannotBeUsedNamesItsLineAndCause) {
    const std::string whole = godotProject(godotWalker());
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
             {"config_version=4\n[input]\nleft={ \"events\": [ Object(InputEventKey,\"scancode\":65) ] }",
              ":1: error: this is a Godot 3 project"},
             {whole.substr(0, whole.size() - 30), "cut short"},
             {godotProject("jump={\"events\" []}"), ":12: error: a colon must come before"},
             {godotProject("a=" + std::string(200, '[')), "nested too deeply"},
             {godotProject(""), "no actions of its own"},
             {"[input]\n", "no config_version"}}) {
        const Outcome outcome = importFile("project.godot", text);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.messages, HasSubstr(said));
        EXPECT_FALSE(project.has("project.json"));
    }
}

TEST_F(EngineImport, ImportingAgainTellsWhichSideHasChanged) {
    importFile("project.godot", godotProject(godotWalker()));
    EXPECT_THAT(importFrom(engine.name()).messages, HasSubstr("Assets imported: 0."));
    const std::string changed = godotProject(godotWalker() + godotAction("jump", godotKey('J')));
    EXPECT_THAT(importFile("project.godot", changed).messages, HasSubstr("It has changed in Godot"));
    EXPECT_EQ(importFile("project.godot", changed, "--update").status, 0);
    EXPECT_EQ(game.press(Key::J).run()["jump"].state, TriggerState::triggered);
}

TEST_F(EngineImport, UnitysCompositesAndSticksGiveUnitysValues) {
    const std::string text = unityMap(
        "{'name': 'Move', 'type': 'Value', 'expectedControlType': 'Vector2'}, {'name': 'Look', 'type': 'Value', "
        "'processors': "
        "'invertVector2(invertX=false);ScaleVector2(X=2,y=3)'}",
        "{'path': 'Dpad', 'action': 'Move', 'isComposite': true}," + unityPart("Up", "w") + unityPart("down", "s") +
            unityPart("left", "a") + unityPart("right", "d") + unityPart("up", "upArrow") +
            "{'path': '<Gamepad>/leftStick', 'action': 'Move'}, {'path': '<Gamepad>/rightStick', 'action': 'Look'},"
            "{'path': '<Mouse>/delta', 'action': 'Look'}, {'path': '<XRController>{LeftHand}/thumbstick', 'action': "
            "'Move'}");
    const Outcome outcome = importFile("Assets/Controls.inputactions", text);
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(outcome.messages, HasSubstr("<XRController>{LeftHand}/thumbstick"));
    EXPECT_THAT(game.press(Key::W).press(Key::D).run()["Move"].value, isNear(std::sqrt(0.5), std::sqrt(0.5), 0));
    EXPECT_THAT(game.restart().set(Key::Gamepad_Left2D, 0.525, 0).run()["Move"].value, isNear(0.5, 0, 0));
    EXPECT_THAT(game.set(Key::Mouse2D, 10, 10).run()["Look"].value, isNear(20, -30, 0));
    EXPECT_THAT(game.set(Key::Gamepad_Right2D, 0, -1).run()["Look"].value, isNear(0, -3, 0));
    const double stickTurn = game.restart().set(Key::Gamepad_Right2D, 1, 0).run(15).player().commands.yaw * 4;
    const double mouseTurn = game.restart().set(Key::MouseX, 100).run().player().commands.yaw;
    EXPECT_TRUE(stickTurn > 100 && stickTurn < 400 && mouseTurn > 5 && mouseTurn < 50) << stickTurn << ' ' << mouseTurn;
    expectWalksForward();
}

TEST_F(EngineImport, UnitysInteractionsAndModifiersBecomeTriggers) {
    importFile("A.inputactions",
               unityMap("{'name': 'Charge', 'type': 'Button', 'interactions': 'hold(duration=0.05)'}, {'name': 'Save', "
                        "'type': 'Button'},"
                        "{'name': 'Drop', 'type': 'Button'}",
                        "{'path': '<Keyboard>/#(C)', 'action': 'Charge'},"
                        "{'path': '<Keyboard>/1', 'action': 'Player/Drop', 'interactions': 'Press(behavior=1)'},"
                        "{'path': 'ButtonWithOneModifier', 'action': 'Save', 'isComposite': true}," +
                            unityPart("modifier", "ctrl") + unityPart("button", "s")));
    EXPECT_EQ(game.states("Charge", Key::C, "#####."), "ooT...");
    EXPECT_EQ(game.states("Drop", Key::One, "##.."), "ooT.");
    EXPECT_EQ(game.states("Save", Key::S, "#."), "..");
    EXPECT_EQ(game.press(Key::RightControl).states("Save", Key::S, "#."), "T.");
}

TEST_F(EngineImport, AUnityFileThatIsNoneIsRefused) {
    EXPECT_THAT(importFile("A.inputactions", "{\"maps\": [").messages, HasSubstr("A.inputactions:1: error"));
    EXPECT_THAT(importFile("A.inputactions", "{}").messages, HasSubstr("no list of maps"));
}

TEST_F(EngineImport, InEachOfTheCorpusWWalksForward) {
    const std::filesystem::path corpus = STIRRUP_SOURCE_DIR "/../shared/corpus";
    if (!exists(corpus))
        GTEST_SKIP() << "the corpus is not beside the checkout";
    for (const char* kind : {"godot", "unity"}) {
        for (const auto& entry : std::filesystem::directory_iterator(corpus / kind)) {
            SCOPED_TRACE(entry.path());
            remove_all(project.path());
            EXPECT_EQ(importFrom(toUtf8(entry.path())).status, 0);
            expectWalksForward();
        }
    }
}

TEST(EngineExport, GodotGetsADemoOnlyWhereThereIsNoProject) {
    const TempFolder project("starter");
    const TempFolder fresh;
    const TempFolder own;
    own.write("project.godot", "config_version=5\n");
    const auto exportTo = [&](const TempFolder& out) {
        return stirrup({"export", project.name(), "--to", "godot", "--out", out.name()}).status;
    };
    ASSERT_EQ(std::pair(exportTo(fresh), exportTo(own)), std::pair(0, 0));
#ifdef _WIN32
    const char* library = "bin/libstirrup.dll";
#else
    const char* library = "bin/libstirrup.so.1";
#endif
    for (const char* file : {"project.bundle.json", library, "source/include/stirrup/world.h", "stirrup_input.gd"})
        EXPECT_TRUE(own.has(std::string("addons/stirrup/") + file)) << file;
    EXPECT_FALSE(own.has("demo/demo.tscn"));
    EXPECT_EQ(own.read("project.godot"), "config_version=5\n");
    ASSERT_TRUE(fresh.has("demo/demo.tscn"));
    fresh.write("demo/demo.tscn", "edited");
    EXPECT_EQ(exportTo(fresh), 0);
    EXPECT_EQ(fresh.read("demo/demo.tscn"), "edited");
}

TEST(EngineExport, KeepsTheOtherSystemsLibraryAndRemovesItsOwnStaleOne) {
#ifdef _WIN32
    const std::array<std::string, 2> earlier{"Plugins/x86_64/libstirrup.so", "Plugins/x86_64/old.dll"};
#else
    const std::array<std::string, 2> earlier{"Plugins/x86_64/stirrup.dll", "Plugins/x86_64/libold.so"};
#endif
    const TempFolder project("starter");
    const TempFolder out;
    const auto exportIt = [&] { return stirrup({"export", project.name(), "--to", "unity", "--out", out.name()}); };
    ASSERT_EQ(exportIt().status, 0);
    ExportRecord record = readExportRecord(out.path()).value();
    for (const std::string& file : earlier) {
        out.write(file, "code");
        record[file] = {"unity", hashOfExported("code"), record.at("package.json").project};
    }
    out.write(std::string(exportRecordName), writeExportRecord(record));
    EXPECT_THAT(exportIt().messages, HasSubstr("it was exported on another system"));
    EXPECT_TRUE(out.has(earlier[0]));
    EXPECT_FALSE(out.has(earlier[1]));
}

} // namespace

} // namespace stirrup::test
