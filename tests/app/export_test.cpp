#include "core/assets/files.h"
#include "core/models/loaders.h"
#include "core/project/bundle.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <regex>
#include <set>
#include <sstream>

namespace stirrup::test {

namespace {

namespace fs = std::filesystem;

Outcome exportRuntime(const TempFolder& project, const TempFolder& out) {
    return stirrup({"export", project.name(), "--to", "runtime", "--out", out.name()});
}

void expectSameTrace(const TempFolder& project, const TempFolder& out, const fs::path& take) {
    const Outcome fromProject = stirrup({"play", project.name(), toUtf8(take)});
    const Outcome fromBundle = stirrup({"play", out.name() + "/project.bundle.json", toUtf8(take)});
    EXPECT_EQ(fromBundle.status, 0) << fromBundle.messages;
    EXPECT_TRUE(!fromProject.results.empty() && fromBundle.results == fromProject.results) << take;
}

TEST(ExportRuntime, EverySampleTakeGivesTheSameTraceFromTheBundle) {
    const TempFolder project("frontier");
    const TempFolder out;
    ASSERT_EQ(exportRuntime(project, out).status, 0);
    for (const auto& take : fs::directory_iterator(project.path() / "takes"))
        expectSameTrace(project, out, take.path());
    EXPECT_THAT(stirrup({"play", out.name(), "WalkTurnJump"}).messages, HasSubstr("A bundle has no takes"));
}

TEST(ExportRuntime, TheDesignersOwnClipsAndRiderAreEmbedded) {
    const TempFolder project("starter");
    const TempFolder out;
    for (const std::string file : {"Bot.fbx", "Kick.fbx"})
        project.write("clips/" + file, readFile(STIRRUP_SOURCE_DIR "/tests/fixtures/humanoid/" + file, SIZE_MAX));
    project.write("Clips.json", json("{'type': 'clipFolder', 'folder': 'clips'}"));
    project.write("Bot.json", json("{'type': 'rider', 'file': 'clips/Bot.fbx'}"));
    project.write("AM.json",
                  json("{'type': 'montage', 'sections': [{'name': 'Kick', 'clip': 'kick', 'rootMotion': true}]}"));
    project.write("project.json", json("{'type': 'project', 'bindings': [{'action': 'IA_Jump', 'event': 'started', "
                                       "'command': 'playMontage', 'montage': 'AM'}]}"));
    project.write("Take.json", json("{'type': 'take', 'events': [{'tick': 0, 'action': 'IA_Jump'}], 'expect': "
                                    "[{'tick': 70, 'path': '/players/0/position/0', 'atLeast': 100}]}"));
    ASSERT_EQ(stirrup({"test", project.name()}).status, 0);
    ASSERT_EQ(exportRuntime(project, out).status, 0);
    expectSameTrace(project, out, project.path() / "Take.json");

    const auto lastJoint = [](const Project& from) {
        return from.definitions().rules->riderAt(0).figure->joints.back().position;
    };
    EXPECT_EQ(lastJoint(openBundle(out.path() / bundleFileName)),
              lastJoint(Project::open(project.path(), fileLoaders)));
}

TEST(ExportRuntime, IsDeterministicAndRefusesWithoutWritingAnything) {
    const TempFolder project("frontier");
    const TempFolder twin("frontier");
    const TempFolder out;
    exportRuntime(project, out);
    const std::string bundle = out.read("project.bundle.json");
    const FileStamp stamp = stampOf(out.path() / "stirrup_ids.h");
    exportRuntime(twin, out);
    EXPECT_TRUE(out.read("project.bundle.json") == bundle);
    EXPECT_EQ(stampOf(out.path() / "stirrup_ids.h"), stamp) << "the game would be compiled again";

    project.write("New.json", json("{'type': 'inputAction', 'valueType': 'five'}"));
    EXPECT_THAT(exportRuntime(project, out).messages, HasSubstr("Nothing was exported"));
    project.write("New.json", json("{'type': 'inputAction'}"));
    fs::permissions(out.path() / "stirrup_ids.h", fs::perms::owner_read);
    EXPECT_THAT(exportRuntime(project, out).messages, HasSubstr("stirrup_ids.h: the file is read-only"));
    EXPECT_TRUE(out.read("project.bundle.json") == bundle);
    for (const auto& file : fs::recursive_directory_iterator(out.path()))
        EXPECT_NE(file.path().extension(), ".tmp");
}

TEST(ExportRuntime, AnyNameGetsAMacroOfItsOwn) {
    const TempFolder project("empty");
    const TempFolder out;
    for (const std::string name : {"a-b", "a+b", "a_b", "跳", "x'); evil"})
        project.write(name + ".json", R"({"type": "inputAction", "formerNames": ["*/ #error ../)" + name + "\"]}");
    ASSERT_EQ(exportRuntime(project, out).status, 0);
    std::istringstream header(out.read("stirrup_ids.h"));
    std::set<std::string> macros;
    for (std::string line; std::getline(header, line);) {
        if (line.find("_ACTION_") != std::string::npos) {
            EXPECT_TRUE(std::regex_match(line, std::regex(R"(#define [A-Za-z0-9_]+ UINT64_C\(0x[0-9a-f]{16}\))")))
                << line;
            macros.insert(line.substr(8, line.find(" UINT") - 8));
        }
    }
    EXPECT_EQ(macros.size(), 10U);
    EXPECT_THAT(macros, testing::IsSupersetOf({"STIRRUP_INPUT_ACTION_a_b", "STIRRUP_INPUT_ACTION_u8DF3"}));
}

TEST(Export, RunsTheTargetsThatTheProjectRemembersAndItsOwnOutputIsNoAsset) {
    const TempFolder project("empty");
    EXPECT_EQ(stirrup({"export", project.name()}).status, 2);
    project.write(
        "project.json",
        json(R"({'type': 'project', 'exports': [{'folder': 'game\\data'}, {'to': 'schemas'}, {'to': 'unreal'}]})"));
    ASSERT_EQ(stirrup({"export", project.name()}).status, 0);
    EXPECT_THAT(project.read("game/data/project.bundle.json"), Not(HasSubstr("exports")));
    EXPECT_TRUE(project.has("export/schemas/asset.schema.json") && project.has("export/unreal"));
    EXPECT_THAT(stirrup({"check", project.name()}).messages, HasSubstr("2 files: 0 errors, 0 warnings"));
}

TEST(Bundle, NamesWhatIsWrongWithItAndSurvivesOtherLineEnds) {
    const TempFolder project("frontier");
    const std::string good = writeBundle(Project::open(project.path(), fileLoaders));
    const auto with = [](std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    };
    const auto problemWith = [](const std::string& bytes) -> std::string {
        try {
            readBundle(bytes);
            return "none";
        } catch (const FileError& error) {
            return error.what();
        }
    };
    EXPECT_EQ(problemWith("\xEF\xBB\xBF" + with(good, "\n", "\r\n")), "none");
    EXPECT_THAT(problemWith(good.substr(0, good.find("\"embedded"))), HasSubstr("cut short"));
    EXPECT_THAT(problemWith(with(good, "0.33", "0.34")), HasSubstr("checksum"));
    EXPECT_THAT(problemWith(with(good, "\"version\": 1", "\"version\": 2")), HasSubstr("Update Stirrup"));
    EXPECT_THAT(problemWith(project.read("project.json")), HasSubstr("not a bundle"));
    const std::string unchecked = with(good, "checksum", "other");
    EXPECT_THAT(problemWith(with(unchecked, "\"corners\": \"0 ", "\"corners\": \"99999 ")),
                HasSubstr("a mesh or a clip"));
    EXPECT_THAT(problemWith(with(unchecked, "\"action\": \"IA_Aim", "\"action\": \"Gone")),
                HasSubstr("does not exist"));
}

} // namespace

} // namespace stirrup::test
