#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/package_import.h"
#include "core/project/asset_types.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/input_packages.h"
#include "tests/support/matchers.h"
#include "tests/support/package_writer.h"
#include "tests/support/random.h"
#include "tests/support/temp_folder.h"
#include <fstream>

namespace stirrup::test {

namespace {

namespace fs = std::filesystem;

/// Its messages, after its exit status.
std::string bringIn(const fs::path& source, const TempFolder& project, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"import", toUtf8(source), project.name()});
    const Outcome outcome = stirrup(options);
    return std::to_string(outcome.status) + ' ' + outcome.messages;
}

Json treeOf(const TempFolder& folder, const std::string& name) {
    Json tree = parseJson(folder.read("input/" + name + ".json")).tree.value();
    tree.erase("engineFingerprint");
    tree.erase("importFingerprint");
    return tree;
}

Game gameIn(const TempFolder& folder) {
    Game game;
    game.project = Project::open(folder.path());
    game.definitions = game.project.definitions();
    game.restart();
    return game;
}

TEST(ImportPackages, EveryVersionGivesTheSameAssetsThroughARedirector) {
    for (const int version : {1004, 1007, 1009, 1011, 1012, 1013, 1017, 1018}) {
        SCOPED_TRACE(version);
        const TempFolder source;
        const TempFolder project;
        PackageWriter old(version, "/Game/In/IA_Walk");
        old.add(old.refer("/Script/CoreUObject", "ObjectRedirector"), "IA_Walk", "", true,
                PackageWriter::int32(old.refer("/Game/In/IA_Move", "IA_Move")));
        source.write("Content/In/IA_Walk.uasset", old.bytes());
        source.write("Content/In/IA_Move.uasset", actionPackage(version));
        source.write("Content/In/IMC_Foot.uasset", contextPackage(version, "IA_Walk"));
        EXPECT_THAT(bringIn(source.path(), project),
                    testing::AllOf(testing::StartsWith("0 "), HasSubstr("only Unreal can run it"),
                                   HasSubstr("no action is left out")));
        EXPECT_EQ(
            treeOf(project, "IA_Move"),
            tree("{'type': 'inputAction', 'valueType': 'axis2d', 'consumeInput': false, 'triggers': [{'type': 'hold', "
                 "'holdTimeThreshold': 0.1, 'isOneShot': true}], 'enginePath': '/Game/In/IA_Move', 'version': 1}"));
        EXPECT_EQ(treeOf(project, "IMC_Foot")["mappings"],
                  tree("[{'key': 'W', 'action': 'IA_Move', 'modifiers': [{'type': 'negate', 'x': false}, {'type': "
                       "'custom', 'class': '/Script/MyGame.InputModifierNegate', 'properties': {'Strength': 2.5}}]}]"));
    }
}

TEST(ImportPackages, ABadFileIsNamedWithItsCauseAndTheRestComesIn) {
    const TempFolder source;
    const TempFolder project;
    source.write("Good.uasset", actionPackage(1013));
    source.write("Cut.uasset", contextPackage(1013, "IA_Move").substr(0, 700));
    source.write("Cooked.uasset", PackageWriter(1013, "/Game/A").bytes(0x200));
    source.write("New.uasset", PackageWriter(1019, "/Game/A").bytes());
    source.write("Pointer.uasset", "version https://git-lfs.github.com/spec/v1\n");
    source.write("Text.uasset", "something else");
    const std::string messages = bringIn(source.path(), project);
    for (const char* cause :
         {"Cut.uasset:1: error: it is cut short", "cooked", "newer Unreal", "Git LFS", "not an Unreal package"})
        EXPECT_THAT(messages, HasSubstr(cause));
    EXPECT_TRUE(messages.starts_with("1 ") && project.has("input/IA_Move.json"));
}

TEST(ImportPackages, NeverOverwritesUnaskedAndAStandInNeverReplacesTheRealAction) {
    const TempFolder source;
    const TempFolder project("starter");
    const std::string before = project.read("input/IA_Move.json");
    const std::string settings = project.read("project.json");
    source.write("IA_Move.uasset", actionPackage(1013));
    source.write("IMC_Foot.uasset", contextPackage(1013, "IA_Move"));
    EXPECT_THAT(bringIn(source.path() / "IA_Move.uasset", project), HasSubstr("Add --replace"));
    EXPECT_TRUE(bringIn(source.path() / "IMC_Foot.uasset", project, {"--replace"}).starts_with("0 "));
    EXPECT_EQ(project.read("input/IA_Move.json"), before);
    EXPECT_EQ(project.read("project.json"), settings);
    bringIn(source.path(), project, {"--replace", "--bind"});
    EXPECT_NE(project.read("input/IA_Move.json"), before);
    EXPECT_THAT(project.read("project.json"), HasSubstr("IMC_Foot"));
}

TEST(ImportPackages, AgainTellsWhichSideChangedAndLosesNoWork) {
    const TempFolder source;
    const TempFolder project;
    const auto replace = [&](const std::string& file, const std::string& from, const std::string& to) {
        std::string text = project.read(file);
        project.write(file, text.replace(text.find(from), from.size(), to));
    };
    source.write("IA_Move.uasset", actionPackage(1013));
    bringIn(source.path(), project);
    EXPECT_THAT(bringIn(source.path(), project), HasSubstr("0 Assets imported: 0. Up to date: 1."));

    // Renamed here, and changed there.
    fs::rename(project.path() / "input/IA_Move.json", project.path() / "input/IA_Walk.json");
    replace("input/IA_Walk.json", "\"version\"", "\"formerNames\": [\"IA_Move\"], \"version\"");
    source.write("IA_Move.uasset", actionPackage(1013, 0.25F));
    EXPECT_THAT(bringIn(source.path(), project), HasSubstr("It has changed in Unreal. Add --update"));
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}), testing::StartsWith("0 "));
    EXPECT_THAT(project.read("input/IA_Walk.json"), testing::AllOf(HasSubstr("0.25"), HasSubstr("formerNames")));
    EXPECT_FALSE(project.has("input/IA_Move.json"));

    replace("input/IA_Walk.json", "0.25", "0.75");
    const std::string edited = project.read("input/IA_Walk.json");
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}), HasSubstr("It was edited here"));
    source.write("IA_Move.uasset", actionPackage(1013, 0.5F));
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}),
                testing::AllOf(testing::StartsWith("1 "), HasSubstr("both here and in Unreal")));
    EXPECT_EQ(project.read("input/IA_Walk.json"), edited);
    bringIn(source.path(), project, {"--replace"});
    EXPECT_THAT(project.read("input/IA_Walk.json"), HasSubstr("0.5"));
    EXPECT_EQ(project.read(".stirrup/originals/input/IA_Walk.json"), edited);

    // Unreal has no such modifier, so the fingerprint is as it was.
    replace("input/IA_Walk.json", "\"triggers\"", "\"modifiers\": [{\"type\": \"clamp\"}], \"triggers\"");
    source.write("IA_Move.uasset", actionPackage(1013, 2));
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}), HasSubstr("both here and in Unreal"));
}

TEST(ImportPackages, AgainFollowsARenameOnEitherSideAndReplacesAStandIn) {
    const TempFolder source;
    const TempFolder project;
    const auto mappedAction = [&] { return treeOf(project, "IMC_Foot")["mappings"].items().at(0)["action"].text(); };
    source.write("IMC_Foot.uasset", contextPackage(1013, "IA_Walk"));
    bringIn(source.path(), project);
    EXPECT_EQ(mappedAction(), "IA_Walk");

    // Renamed in Unreal, which leaves a redirector; and here, by hand.
    PackageWriter old(1013, "/Game/In/IA_Walk");
    old.add(old.refer("/Script/CoreUObject", "ObjectRedirector"), "IA_Walk", "", true,
            PackageWriter::int32(old.refer("/Game/In/IA_Move", "IA_Move")));
    source.write("IA_Walk.uasset", old.bytes());
    source.write("IA_Move.uasset", actionPackage(1013));
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}), testing::StartsWith("0 "));
    EXPECT_EQ(treeOf(project, "IA_Walk")["valueType"], Json("axis2d"));
    EXPECT_EQ(mappedAction(), "IA_Walk");
    EXPECT_FALSE(project.has("input/IA_Move.json"));

    // A custom class's properties are work too.
    std::string text = project.read("input/IMC_Foot.json");
    project.write("input/IMC_Foot.json", text.replace(text.find("2.5"), 3, "7.5"));
    EXPECT_THAT(bringIn(source.path(), project, {"--update"}), HasSubstr("It was edited here"));
    EXPECT_EQ(project.read("input/IMC_Foot.json"), text);
}

TEST(ImportPackages, RandomDamageIsEitherReadOrRefused) {
    const TempFolder source;
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string bytes = contextPackage(round % 2 == 0 ? 1004 : 1017, "IA_Move");
        for (int i = random.below(4); i >= 0; --i)
            bytes[random.below(static_cast<int>(bytes.size()))] =
                static_cast<char>(random.oneIn(2) ? 255 : random.below(12));
        std::ofstream(source.path() / "A.uasset", std::ios::binary) << bytes;
        refused += hasErrors(importPackages(std::array{source.path() / "A.uasset"}).report) ? 1 : 0;
    }
    EXPECT_GT(refused, 300);
    EXPECT_LT(refused, 1400);
}

TEST(ImportIni, AddsRemovesChordsScalesAndKeepsNamesInTheFolder) {
    const TempFolder source;
    const TempFolder project;
    source.write(
        "Config/DefaultInput.ini",
        "\xEF\xBB\xBF[/Script/Engine.InputSettings]\r\n"
        "+AxisConfig=(AxisKeyName=\"Gamepad_LeftY\",AxisProperties=(DeadZone=0.25,Exponent=1.f,Sensitivity=2.f,bInvert="
        "True))\r\n"
        "+ActionMappings=(ActionName=\"Gone\",Key=G)\r\n-ActionMappings=(ActionName=\"Gone\",bShift=False,Key=G)\r\n"
        ";+ActionMappings=(ActionName=\"Commented\",Key=C)\r\n"
        " +actionmappings = ( ActionName=\"../Save, all\", bCtrl=true, Key=S )\r\n"
        "+AxisMappings=(AxisName=\"MoveForward\",Scale=1.0,Key=W)\r\n+AxisMappings=(AxisName=\"MoveForward\",Scale=-1."
        "0,Key=Gamepad_LeftY)\r\n"
        "[Other]\r\n+ActionMappings=(ActionName=\"Elsewhere\",Key=E)\r\n");
    ASSERT_THAT(bringIn(source.path(), project), testing::StartsWith("0 "));
    EXPECT_EQ(
        treeOf(project, "IMC_DefaultInput")["mappings"],
        tree("[{'key': 'LeftControl', 'action': 'IA_ControlHeld'}, {'key': 'RightControl', 'action': 'IA_ControlHeld'},"
             "{'key': 'S', 'action': '___Save, all', 'triggers': [{'type': 'chordAction', 'action': "
             "'IA_ControlHeld'}]}, {'key': 'W', 'action': 'MoveForward'},"
             "{'key': 'Gamepad_LeftY', 'action': 'MoveForward', 'modifiers': [{'type': 'deadZone', 'shape': 'axial', "
             "'lowerThreshold': 0.25}, {'type': 'scalar', 'scalar': [2, 1, 1]}]}]"));
    EXPECT_THAT(gameIn(project).press(Key::W).run(60).player().character.velocity, isNear(600, 0, 0));
}

/// The expected stack as Stirrup would write it, with its defaults left out.
Json canonicalStack(const Json& stack, const std::string& kind, const Catalog& catalog) {
    return canonicalize(Json::Object{{kind, stack.items()}}, *findAssetType("inputAction")->shape, catalog).tree[kind];
}

TEST(ImportCorpus, EverySetGivesItsExpectedResultAndAlsCanBeDriven) {
    const fs::path corpus = STIRRUP_SOURCE_DIR "/../shared/corpus";
    if (!exists(corpus))
        GTEST_SKIP() << "the corpus is not beside the checkout";
    for (const char* set : {"uasset/als-5.0", "uasset/als-5.6", "uasset/als-5.7", "ini/als-community", "ini/gasshooter",
                            "ini/ue4-rts", "ini/uxtools"}) {
        SCOPED_TRACE(set);
        const TempFolder project;
        ASSERT_THAT(bringIn(corpus / set, project), testing::StartsWith("0 "));
        Game game = gameIn(project);
        EXPECT_FALSE(hasErrors(game.project.diagnostics())) << game.problems();
        const Json expected =
            parseJson(readFile(corpus / (std::string(set) + ".expected.json"), SIZE_MAX)).tree.value();
        const auto stacksMatch = [&](const Json& wanted, const Json& got) {
            return std::ranges::all_of(std::array{"modifiers", "triggers"}, [&](const char* kind) {
                return !wanted.find(kind) || canonicalStack(wanted[kind], kind, game.project.catalog()) == got[kind];
            });
        };
        for (const Json::Member& action : expected["actions"].members()) {
            const Json got = treeOf(project, ImportedInput().claimName(action.name));
            EXPECT_TRUE(stacksMatch(action.value, got)) << action.name;
            const Json* type = action.value.find("valueType");
            EXPECT_TRUE(!type || *type == (got.find("valueType") ? got["valueType"] : Json("boolean"))) << action.name;
        }
        for (const Json& wanted : expected["mappings"].items()) {
            const Json context =
                treeOf(project, wanted.find("context") ? wanted["context"].text() : "IMC_DefaultInput");
            EXPECT_TRUE(std::ranges::any_of(context["mappings"].items(), [&](const Json& got) {
                return got["action"].text() == ImportedInput().claimName(wanted["action"].text()) &&
                       got["key"] == wanted["key"] && stacksMatch(wanted, got);
            })) << wanted;
        }
        if (std::string_view(set).find("als") != std::string_view::npos) {
            EXPECT_GT(game.press(Key::W).run(60).player().character.position.x, 300);
            EXPECT_GT(game.set(Key::MouseY, 20).run().player().commands.pitch, 0);
            EXPECT_GT(std::abs(game.set(Key::Gamepad_RightX, 1).run(30).player().commands.yaw), 20);
            EXPECT_EQ(modeOf(game.press(Key::SpaceBar).run(5).player()), "falling");
        }
    }
}

} // namespace

} // namespace stirrup::test
