// No import, export or format destroys a designer's file, and a bundle gives nothing of theirs away.
#include "app/cli/asset_writing.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

class KeepingWork : public testing::Test {
protected:
    KeepingWork() { project.write("tables/DT_A.json", table("Old")); }

    static std::string table(const std::string& row, const std::string& more = {}) {
        return json("{'type': 'conditionTable', " + more +
                    "'inputs': [{'name': 'speed', 'kind': 'number'}], 'rows': [{'name': '" + row + "'}]}");
    }
    Outcome exportTo(const std::string& kind, const std::vector<std::string>& flags = {}) const {
        std::vector<std::string> arguments{"export", project.name(), "--to", kind, "--out", out.name()};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return stirrup(arguments);
    }
    Outcome importAll() const { return stirrup({"import", out.name(), project.name(), "--replace"}); }
    void renameTable() const {
        std::filesystem::remove(project.path() / "tables/DT_A.json");
        project.write("tables/DT_B.json", table("Renamed", "'formerNames': ['DT_A'], "));
    }

    const TempFolder project{"empty"};
    const TempFolder out;
    const std::string sheet = "name,speed,section\nNew,< 5,S\n";
};

TEST_F(KeepingWork, ReplacingATableKeepsEachOriginal) {
    out.write("DT_A.csv", sheet);
    EXPECT_THAT(importAll().messages, HasSubstr("kept as .stirrup/originals/tables/DT_A.json"));
    EXPECT_EQ(project.read(".stirrup/originals/tables/DT_A.json"), table("Old"));
    const std::string imported = project.read("tables/DT_A.json");
    EXPECT_THAT(imported, HasSubstr("New"));
    EXPECT_THAT(importAll().messages, Not(HasSubstr("kept as"))) << "nothing has changed";
    out.write("DT_A.csv", sheet + "Newer,>= 5,S\n");
    importAll();
    EXPECT_EQ(project.read(".stirrup/originals/tables/DT_A.json.2"), imported);
}

TEST_F(KeepingWork, AnImportNeverReplacesANewerConflictedOrUnrelatedFile) {
    out.write("DT_A.csv", sheet);
    for (const std::string& text :
         {table("Old", "'version': 2, "), "<<<<<<< HEAD\n" + table("Old"), json("{'type': 'weapon'}"),
          json("{'type': 'ofTheFuture'}"), json("{'tool': 'another'}"), std::string("{")}) {
        project.write("tables/DT_A.json", text);
        const Files before = project.files();
        const Outcome outcome = importAll();
        EXPECT_EQ(outcome.status, 1) << text;
        EXPECT_THAT(outcome.messages, HasSubstr("tables/DT_A.json"));
        EXPECT_EQ(project.files(), before);
    }
}

TEST_F(KeepingWork, SheetsThatWouldClashOrBeLostAreRefused) {
    for (const char* name : {"DT_C.csv", "dt_c.tsv", "DT_D.schema.csv"})
        out.write(name, sheet);
    const Files before = project.files();
    EXPECT_EQ(importAll().status, 1);
    EXPECT_EQ(project.files(), before);
}

TEST_F(KeepingWork, NothingIsWrittenThatCannotBeOpened) {
    const std::string tooLong = json("{'type': 'weapon', 'description': '") + std::string(mostBytesInFile, 'x') + "\"}";
    EXPECT_THAT(
        [&] {
            writeAssets(Project::open(project.path()), {{"Big.json", tooLong}});
        },
        testing::ThrowsMessage<FileError>(HasSubstr("could not be opened again")));
    EXPECT_FALSE(project.has("Big.json"));
}

TEST_F(KeepingWork, FormatKeepsEachOriginalAndSaysWhatItAssumed) {
    const std::string western = "{\"type\": \"weapon\", \"description\": \"Fusil \xE0 r\xE9p\xE9tition, tr\xE8s pr\xE9"
                                "cis\"}";
    project.write("Gun.json", western);
    EXPECT_THAT(stirrup({"format", project.name()}).messages, HasSubstr("Gun.json:1: warning"));
    EXPECT_THAT(project.read("Gun.json"), HasSubstr("Fusil à répétition"));
    EXPECT_EQ(project.read(".stirrup/originals/Gun.json"), western);
    EXPECT_EQ(project.read(".stirrup/originals/tables/DT_A.json"), table("Old"));
}

TEST_F(KeepingWork, AnExportStopsAtAChangedFileUntilItIsForced) {
    for (const auto& [kind, file] : Files{{"csv", "DT_A.csv"},
                                          {"runtime", "stirrup_ids.h"},
                                          {"unreal", "StirrupRows.h"},
                                          {"schemas", "asset.schema.json"}}) {
        ASSERT_EQ(exportTo(kind).status, 0);
        const std::string exported = out.read(file);
        const std::string edited = exported + "Mine,< 1\n";
        out.write(file, edited);
        const Files before = out.files();
        const Outcome stopped = exportTo(kind);
        EXPECT_EQ(stopped.status, 1);
        EXPECT_THAT(stopped.messages, HasSubstr(file + ":1: error: it has been changed"));
        EXPECT_TRUE(out.files() == before);
        EXPECT_EQ(exportTo(kind, {"--force"}).status, 0);
        EXPECT_TRUE(out.read(file) == exported);
        EXPECT_TRUE(project.read(".stirrup/originals/exported/" + file) == edited);
    }
    EXPECT_TRUE(out.has("DT_A.csv") && out.has("stirrup_ids.h")) << "one kind's files are not stale to another";
}

TEST_F(KeepingWork, AnExportStopsAtAFileThatItNeverWrote) {
    for (const auto& [kind, file] :
         Files{{"csv", "DT_A.csv"}, {"runtime", "project.bundle.json"}, {"unreal", "report.txt"}}) {
        out.write(file, "mine");
        EXPECT_EQ(exportTo(kind).status, 1);
        EXPECT_EQ(out.read(file), "mine");
    }
    out.write("Budget.csv", "mine");
    EXPECT_EQ(stirrup({"export", project.name(), "--to", "csv", "--out", out.name() + "/Budget.csv"}).status, 1);
    EXPECT_EQ(out.read("Budget.csv"), "mine");
}

TEST_F(KeepingWork, OtherLineEndsAndImportedEditsDoNotStopAnExport) {
    exportTo("csv");
    std::string checkedOut = out.read("DT_A.csv");
    std::erase(checkedOut, '\r');
    out.write("DT_A.csv", checkedOut);
    project.write("tables/DT_A.json", table("Edited"));
    EXPECT_EQ(exportTo("csv").status, 0);

    out.write("DT_A.csv", sheet);
    importAll();
    EXPECT_EQ(exportTo("csv").status, 0);
    EXPECT_THAT(out.read("DT_A.csv"), HasSubstr("(column)"));
    out.write("DT_A.csv", "Ask the animators\n" + out.read("DT_A.csv"));
    EXPECT_EQ(exportTo("csv").status, 1) << "the table has no such line";
}

TEST_F(KeepingWork, AnExportRemovesOnlyItsOwnStaleFiles) {
    out.write("Budget.csv", "mine");
    exportTo("csv");
    stirrup({"export", project.name(), "--to", "csv", "--out", out.name() + "/For review.csv"});
    const std::string exported = out.read("DT_A.csv");
    renameTable();
    EXPECT_EQ(exportTo("csv", {"--table", "DT_B"}).status, 0);
    out.write("DT_A.csv", exported + "Mine,< 1\n");
    EXPECT_THAT(exportTo("csv").messages, HasSubstr("would remove it"));
    out.write("DT_A.csv", exported);
    EXPECT_EQ(exportTo("csv").status, 0);
    EXPECT_FALSE(out.has("DT_A.csv"));
    EXPECT_TRUE(out.has("DT_B.csv") && out.has("Budget.csv") && out.has("For review.csv"));
}

TEST_F(KeepingWork, AStaleSheetCannotTakeAFormerName) {
    out.write("DT_A.csv", sheet);
    renameTable();
    EXPECT_THAT(importAll().messages, HasSubstr("former name of tables/DT_B.json"));
    EXPECT_FALSE(project.has("tables/DT_A.json"));
}

TEST_F(KeepingWork, AnExportWithNoRecordIsReplacedAndKept) {
    const std::string released =
        readFile(STIRRUP_SOURCE_DIR "/tests/fixtures/released/version1/project.bundle.json", SIZE_MAX);
    out.write("project.bundle.json", released);
    EXPECT_EQ(exportTo("runtime").status, 0);
    EXPECT_TRUE(project.read(".stirrup/originals/exported/project.bundle.json") == released);

    exportTo("unreal");
    std::filesystem::remove(out.path() / ".stirrup-export");
    std::filesystem::remove(project.path() / "tables/DT_A.json");
    ASSERT_TRUE(out.has("Tables/StirrupDtARow.csv"));
    EXPECT_EQ(exportTo("unreal").status, 0);
    EXPECT_FALSE(out.has("Tables/StirrupDtARow.csv") || out.has("TestVectors/StirrupDtARow.csv"));
}

TEST_F(KeepingWork, AnErrorStopsOnlyTheExportsThatHoldItsAsset) {
    const auto stopped = [&](const std::string& path, const std::string& text) {
        project.write(path, json(text));
        EXPECT_EQ(stirrup({"check", project.name()}).status, 1) << path;
        std::string kinds;
        for (const std::string kind : {"runtime", "unreal", "csv", "schemas"})
            kinds += exportTo(kind).status == 0 ? "" : kind + ' ';
        EXPECT_EQ(exportTo("csv", {"--table", "DT_A"}).status, 0) << path;
        std::filesystem::remove(project.path() / path);
        return kinds;
    };
    EXPECT_EQ(stopped("T.json", "{'type': 'take', 'ticks': -1}"), "");
    EXPECT_EQ(stopped("takes/T.json", "<<<<<<< HEAD\n"), "");
    EXPECT_EQ(stopped("L.json", "{'type': 'level', 'objects': 5}"), "runtime ");
    EXPECT_EQ(stopped("W.json", "{'type': 'weapon', 'damage': 'much'}"), "runtime unreal ");
    EXPECT_EQ(stopped("DT.json", "{'type': 'conditionTable', 'rows': 5}"), "runtime unreal csv ");
    EXPECT_EQ(stopped("Anything.json", "{"), "runtime unreal csv ");

    project.write("T.json", json("{'type': 'take', 'ticks': -1}"));
    project.write("project.json", json("{'type': 'project', 'exports': [{'to': 'runtime'}]}"));
    EXPECT_EQ(stirrup({"export", project.name()}).status, 0);
    project.write("project.json", json("{'type': 'project', 'exports': [{'to': 'csv', 'folder': []}]}"));
    EXPECT_EQ(stirrup({"export", project.name()}).status, 1);
}

TEST_F(KeepingWork, AConflictedRecordStopsAnExport) {
    ASSERT_EQ(exportTo("unreal").status, 0);
    out.write(".stirrup-export", "<<<<<<< HEAD\n" + out.read(".stirrup-export"));
    out.write("StirrupRows.h", "mine");
    const Files before = out.files();
    EXPECT_THAT(exportTo("unreal").messages, HasSubstr(".stirrup-export:1: error: it is damaged"));
    EXPECT_EQ(out.files(), before);
    EXPECT_EQ(exportTo("unreal", {"--force"}).status, 0);
    EXPECT_EQ(project.read(".stirrup/originals/exported/StirrupRows.h"), "mine");
}

TEST_F(KeepingWork, TwoProjectsCanShareAFolderAndABrokenWeaponStopsNoSheet) {
    ASSERT_EQ(exportTo("csv").status, 0);
    const TempFolder other("empty");
    other.write("DT_Other.json", table("Theirs"));
    other.write("Gun.json", json("{'type': 'weapon', "));
    ASSERT_EQ(stirrup({"export", other.name(), "--to", "csv", "--out", out.name()}).status, 0);
    EXPECT_TRUE(out.has("DT_A.csv"));
    EXPECT_TRUE(out.has("DT_Other.csv"));
}

TEST_F(KeepingWork, ABundleHoldsNothingThatIsOnlyForTheTeam) {
    project.write(
        "tables/DT_A.json",
        json("{'type': 'conditionTable', '$schema': 'secret', 'Description': 'secret', 'formerNames': ['DT_Z'], "
             "'inputs': [{'name': 'label', 'kind': 'bool', 'why': 'secret'}], 'outputs': [{'name': 'description'}], "
             "'rows': [{'when': {'label': true}, 'outputs': {'description': 'for the player'}, 'note': 'secret'}], "
             "'fallback': {'note': 'secret'}}"));
    project.write("IA.json",
                  json("{'type': 'inputAction', 'ticket': {'id': 'secret'}, 'enginePath': '/Game/secret', "
                       "'importFingerprint': 'secret', "
                       "'triggers': [{'type': 'hold', 'todo': 'secret'}, {'type': 'custom', 'class': 'secret'}]}"));
    project.write("L.json", json("{'type': 'level', 'objects': [{'type': 'box', 'label': 'secret'}]}"));
    ASSERT_EQ(exportTo("runtime").status, 0);
    for (const auto& [path, bytes] : out.files())
        EXPECT_EQ(bytes.find("secret"), std::string::npos) << path;
    EXPECT_THAT(stirrup({"lookup", out.name(), "DT_Z", "label=true"}).results, HasSubstr("for the player"));
    EXPECT_EQ(stirrup({"lookup", out.name(), "DT_A", "label=false"}).results,
              stirrup({"lookup", project.name(), "DT_A", "label=false"}).results);
}

TEST_F(KeepingWork, ATableWithNoRowsComesBack) {
    for (const std::string inputs : {"", ", 'inputs': [{'name': 'wet', 'kind': 'bool'}]"}) {
        project.write("tables/DT_A.json", json("{'type': 'conditionTable'" + inputs + "}"));
        stirrup({"format", project.name()});
        const std::string formatted = project.read("tables/DT_A.json");
        exportTo("csv");
        EXPECT_THAT(importAll().messages, HasSubstr("all 0 rows, exact"));
        EXPECT_EQ(project.read("tables/DT_A.json"), formatted);
    }
}

TEST_F(KeepingWork, AnImportThatLeavesALineOutIsNotCalledExact) {
    out.write("DT_A.csv", "Landings\n" + sheet);
    EXPECT_THAT(importAll().messages,
                testing::AllOf(HasSubstr("without the lines named above"), Not(HasSubstr("exact"))));
}

TEST_F(KeepingWork, TheDataTablesOfAnUnrealExportAreRefusedAsWhatTheyAre) {
    project.write("Hero.json", json("{'type': 'character'}"));
    exportTo("unreal");
    const Files before = project.files();
    const std::string messages = stirrup({"import", out.name() + "/Tables", project.name()}).messages;
    EXPECT_THAT(messages, HasSubstr("cell A1: this DataTable holds the settings of assets of type character"));
    EXPECT_THAT(messages, HasSubstr("cell A1: this is a table as it is exported to Unreal"));
    EXPECT_EQ(project.files(), before);
}

TEST(NumbersInFlags, AreDecimal) {
    const TempFolder project("empty");
    project.write("T.json", json("{'type': 'take', 'ticks': 100}"));
    project.write("IA.json", json("{'type': 'inputAction'}"));
    const auto why = [&](const char* tick) {
        return stirrup({"why", project.name(), "T", "--action", "IA", "--tick", tick});
    };
    EXPECT_THAT(why("060").results, HasSubstr("At tick 60"));
    EXPECT_THAT(why("09").results, HasSubstr("At tick 9"));
    for (const char* tick : {"0x10", "1.000", "1,0", "-1"})
        EXPECT_EQ(why(tick).status, 2) << tick;
}

} // namespace

} // namespace stirrup::test
