// `test`, `compare` and `play` never pass in silence, and an error stops only what needs its asset.
#include "core/assets/json_reader.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

class HonestChecks : public testing::Test {
protected:
    static void change(const TempFolder& folder, const std::string& file, const std::string& from,
                       const std::string& to) {
        std::string text = folder.read(file);
        folder.write(file, text.replace(text.find(json(from)), from.size(), json(to)));
    }

    void writeTake(const std::string& name, const std::string& fields) const {
        project.write("takes/" + name + ".json", json("{'type': 'take', 'ticks': 20, " + fields + "}"));
    }

    Outcome run(const std::string& command, std::vector<std::string> rest = {}) const {
        rest.insert(rest.begin(), {command, project.name()});
        return stirrup(rest);
    }

    static inline const std::string jumps = "'events': [{'tick': 0, 'key': 'SpaceBar'}], ";
    static inline const std::string expectsAFall =
        "'expect': [{'tick': 9, 'path': '/players/0/mode', 'equals': 'falling'}]";

    TempFolder project{"starter"};
};

TEST_F(HonestChecks, TestFailsUntilThereIsAnExpectation) {
    writeTake("Idle", jumps);
    const Outcome empty = run("test");
    EXPECT_EQ(empty.status, 1);
    EXPECT_THAT(empty.results, testing::AllOf(HasSubstr("skipped Idle"), HasSubstr("nothing was checked")));
    writeTake("Jump", jumps + expectsAFall);
    EXPECT_EQ(run("test").results, "skipped Idle (no expectations)\nok      Jump\n1 passed, 0 failed, 1 skipped\n");
    EXPECT_EQ(run("test").status, 0);
}

TEST_F(HonestChecks, AFieldThatATakeDoesNotKnowFailsItEvenBesideOneThatPasses) {
    writeTake("Good", jumps + expectsAFall);
    for (const std::string& fields :
         {jumps + "'expects': [{'tick': 9, 'path': '/players/0/mode', 'equals': 'walking'}]",
          jumps + "'expect': [{'tick': 9, 'path': '/players/0/position/2', 'atLeast': 1, 'atMots': 2}]",
          "'events': [{'tick': 0, 'key': 'SpaceBar'}, {'tick': 0, 'key': 'Spcae'}], " + expectsAFall,
          "'events': [{'tick': 0, 'key': 'SpaceBar', 'vaule': 0}], " + expectsAFall}) {
        writeTake("Typo", fields);
        const Outcome outcome = run("test");
        EXPECT_EQ(outcome.status, 1) << fields;
        EXPECT_THAT(outcome.results, HasSubstr("FAILED  Typo\ntakes/Typo.json:1: error: ")) << fields;
    }
}

TEST_F(HonestChecks, WhatLiesAmongTheTakesAndIsNoneIsReported) {
    writeTake("Good", jumps + expectsAFall);
    project.write("takes/Old.json.bak", "{}");
    project.write("takes/List.json", "[]");
    const Outcome strays = run("test");
    EXPECT_EQ(strays.status, 0);
    EXPECT_THAT(strays.messages, testing::AllOf(HasSubstr("takes/Old.json.bak:1: warning: the file is no asset"),
                                                HasSubstr("takes/List.json:1: warning: the file is no asset")));
    project.write("takes/Untyped.json", json("{'type': 'test', " + expectsAFall + "}"));
    EXPECT_THAT(run("test").results, HasSubstr("FAILED  Untyped"));
}

TEST_F(HonestChecks, JunitIsUtf8AndReplacesOnlyItsOwnReport) {
    writeTake("Good", jumps + expectsAFall);
    const TempFolder out;
#ifndef _WIN32
    std::filesystem::copy_file(project.path() / "takes/Good.json", project.path() / "takes/Saut\xE9.json");
    ASSERT_EQ(run("test", {"--junit", out.name() + "/r.xml"}).status, 0);
    EXPECT_THAT(out.read("r.xml"), HasSubstr("name=\"Sauté\""));
#endif
    EXPECT_EQ(run("test", {"--junit", out.name() + "/r.xml"}).status, 0);
    out.write("notes.xml", "<notes/>");
    EXPECT_EQ(run("test", {"--junit", out.name() + "/notes.xml"}).status, 1);
    EXPECT_EQ(out.read("notes.xml"), "<notes/>");
}

TEST_F(HonestChecks, CompareSeesEveryPlayerAndWhatOnlyAnEditBringsOut) {
    const TempFolder other("starter");
    change(other, "characters/Hero.json", "'jumpZVelocity': ", "'jumpZVelocity': 1");
    writeTake("Two", "'players': [{}, {'position': [0, 300, 0]}], "
                     "'events': [{'tick': 0, 'player': 1, 'key': 'SpaceBar'}]");
    writeTake("Edited",
              "'events': [{'tick': 0, 'key': 'J'}], "
              "'edits': [{'tick': 0, 'asset': 'IMC_Default', 'path': '/mappings/key=SpaceBar/key', 'value': 'J'}]");
    EXPECT_THAT(run("compare", {other.name(), "Two"}).results, HasSubstr("/players/1/"));
    EXPECT_THAT(run("compare", {other.name(), "Two", "--tick-rate", "30"}).results, HasSubstr("/players/1/position"));
    const Outcome edited = run("compare", {other.name(), "Edited"});
    EXPECT_EQ(edited.status, 1);
    EXPECT_THAT(edited.results, HasSubstr("They first differ at tick 0"));
}

TEST_F(HonestChecks, AnEditFindsItsItemAfterAReorderingOrFailsWithItsPlace) {
    const auto editAt = [&](const std::string& path) {
        writeTake("T", "'events': [{'tick': 0, 'key': 'J'}], " + expectsAFall +
                           ", 'edits': [{'tick': 0, 'asset': 'IMC_Default', 'path': '" + path + "', 'value': 'J'}]");
    };
    editAt("/mappings/key=SpaceBar&action=IA_Jump/key");
    change(project, "input/IMC_Default.json", "'mappings': [", "'mappings': [{'key': 'Up', 'action': 'IA_Move'},");
    EXPECT_EQ(run("test").status, 0);

    change(project, "input/IMC_Default.json", "'SpaceBar'", "'Enter'");
    const Outcome lost = run("play", {"T"});
    EXPECT_EQ(lost.status, 1);
    EXPECT_THAT(lost.messages, HasSubstr("takes/T.json:1: error: edit 1: IMC_Default has no item with key=SpaceBar"));

    editAt("/mappings/0/key");
    EXPECT_THAT(run("check").results, HasSubstr("Today it means \"/mappings/key=Up&action=IA_Move/key\""));
}

TEST_F(HonestChecks, ARecordedContextWithNoNameIsAnError) {
    writeTake("T",
              "'start': {'version': 1, 'players': [{'health': 100, 'input': {'contexts': [{'registrations': 1}]}}]}");
    const Outcome outcome = run("play", {"T"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages, HasSubstr("context is missing"));
}

TEST_F(HonestChecks, TheWeaponThatPlaysByDefaultIsNeededThoughNothingNamesIt) {
    writeTake("Fire", "'events': [{'tick': 0, 'key': 'W'}]");
    for (const char* broken : {"{'type': 'weapon', 'maxAmmo': -1}", "{'type': 'weapon', "}) {
        project.write("combat/Bow.json", json(broken));
        const Outcome outcome = run("play", {"Fire"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.messages, HasSubstr("combat/Bow.json:1: error"));
    }
}

TEST_F(HonestChecks, ABrokenEffectFailsOnlyTheTakeThatMeetsIt) {
    const TempFolder sample("frontier");
    change(sample, "combat/FX_Ash.json", "'count': ", "'count': -");
    EXPECT_EQ(stirrup({"play", sample.name(), "WalkTurnJump"}).status, 0);
    const Outcome needing = stirrup({"play", sample.name(), "ThroughTheAsh"});
    EXPECT_EQ(needing.status, 1);
    EXPECT_THAT(needing.messages, HasSubstr("combat/FX_Ash.json"));
}

TEST_F(HonestChecks, AFileOfANewerReleaseRaisesNoErrorInAnother) {
    for (const char* file : {"project.json", "levels/Yard.json", "input/IMC_Default.json", "tables/DT_Dismount.json",
                             "animation/AM_Dismount.json"}) {
        const TempFolder sample("frontier");
        change(sample, file, "'version': 1", "'version': 2");
        const Json problems = parseJson(stirrup({"check", sample.name(), "--json"}).results).tree.value();
        ASSERT_EQ(problems.items().size(), 1U) << problems;
        EXPECT_EQ(problems.items()[0]["file"], Json(file));
    }
}

} // namespace

} // namespace stirrup::test
