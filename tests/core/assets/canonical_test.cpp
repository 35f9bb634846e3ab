#include "core/assets/json_writer.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

class Canonical : public testing::Test {
protected:
    Canonical() { game.action("IA_Jump"); }

    std::string written(const std::string& text) {
        return writeJson(game.file("Asset.json", text).project.named("Asset")->canonical.tree);
    }
    std::string problemsIn(const std::string& text) { return game.file("Asset.json", text).problems(); }

    Game game;
};

TEST_F(Canonical, FixesOrderAndSpellingAndDropsDefaults) {
    EXPECT_EQ(written("{'Mappings': [{'triggers': [], ' ACTION': ' ia_jump ', 'key': 'space bar', 'modifiers': "
                      "[{'upperThreshold': 1, 'lower threshold': ' 0.30', 'Type': 'DEADZONE', 'shape': 'Axial '}, "
                      "{'type': 'negate', 'x': 'False'}]}],"
                      "'registration': 'untracked', 'TYPE': 'MappingContext'}"),
              json("{\n"
                   "  'type': 'mappingContext',\n"
                   "  'mappings': [\n"
                   "    {'key': 'SpaceBar', 'action': 'IA_Jump', 'modifiers': [\n"
                   "      {'type': 'deadZone', 'shape': 'axial', 'lowerThreshold': 0.3},\n"
                   "      {'type': 'negate', 'x': false}\n"
                   "    ]}\n"
                   "  ],\n"
                   "  'version': 1\n"
                   "}\n"));
    EXPECT_EQ(game.problems(), "");
}

TEST_F(Canonical, SettingAFieldAddsOneLineAndChangesNoOther) {
    const std::string before = written("{'type': 'character', 'maxWalkSpeed': 500}");
    std::string after = written("{'type': 'character', 'maxWalkSpeed': 500, 'maxSimulationIterations': 4}");
    const std::string added = json("  'maxSimulationIterations': 4,\n");
    EXPECT_EQ(after.erase(after.find(added), added.size()), before);
}

TEST_F(Canonical, KeepsWhatItDoesNotKnowWithAWarning) {
    const std::string text = written(
        "{'type': 'mappingContext', 'owner': {'id': 7}, 'mappings': [{'key': 'Vive_Left_Grip', 'action': 'IA_Jump',"
        "'modifiers': [{'type': 'deadZoen', 'x': [1]}], 'trigers': []}]}");
    for (const char* kept : {"'owner': {'id': 7}", "Vive_Left_Grip", "{'type': 'deadZoen', 'x': [1]}", "'trigers': []"})
        EXPECT_THAT(text, HasSubstr(json(kept)));
    for (const char* warning :
         {"unknown field \"owner\"", "nearest known key", "Did you mean \"deadZone\"?", "Did you mean \"triggers\"?"})
        EXPECT_THAT(game.problems(), HasSubstr(warning));
    EXPECT_THAT(game.problems(), Not(HasSubstr("error")));
}

TEST_F(Canonical, LocatesAMissingReferenceAndSuggestsAName) {
    EXPECT_EQ(
        problemsIn("{'type': 'mappingContext', 'mappings': [\n{'action': 'IA_Jump'},\n{'action': 'IA_Jmup'}]}"),
        "Asset.json:3: error: mapping 2 uses action \"IA_Jmup\", which does not exist. Did you mean \"IA_Jump\"?\n");
    EXPECT_EQ(game.project.diagnostics()[0].pointer, "/mappings/1/action");
}

TEST_F(Canonical, RefusesInvalidValuesAndKeepsThem) {
    for (const auto& [fields, message] : std::vector<std::pair<std::string, std::string>>{
             {"'maxWalkSpeed': -5", "maxWalkSpeed is -5, but must be from 0 to 100000."},
             {"'maxWalkSpeed': 'fast'", "maxWalkSpeed is \"fast\", but must be a number."},
             {"'airControl': '0,5'", "a decimal point"},
             {"'airControl': 'NaN'", "must be a number"},
             {"'airControl': 1e300", "a billion"},
             {"'maxSimulationIterations': 2.5", "a whole number"},
             {"'useSeparateBrakingFriction': 'maybe'", "true or false"},
             {"'thirdPersonCamera': 3", "a group of fields"},
             {"'capsuleRadius': 100", "no capsule has that shape"}}) {
        EXPECT_THAT(written("{'type': 'character', " + fields + "}"),
                    HasSubstr(json(fields).substr(0, fields.find(':'))));
        EXPECT_THAT(game.problems(), HasSubstr(message));
        EXPECT_EQ(game.project.diagnostics().size(), 1U) << game.problems();
    }
}

TEST_F(Canonical, RefusesWhatIsAmbiguousOrTooNew) {
    EXPECT_THAT(problemsIn("{'type': 'inputAction', 'valueType': 'axis1d',\n'ValueType': 'axis2d'}"),
                HasSubstr(":2: error: the asset has field \"ValueType\" twice"));
    EXPECT_THAT(problemsIn("{'type': 'inputAction', 'version': 2}"), HasSubstr("Update Stirrup"));
    EXPECT_THAT(problemsIn("{'type': 'inputAction', 'valueType': 'axis4d'}"), HasSubstr("not known"));
    EXPECT_THAT(problemsIn("{'type': 'inputAction', 'modifiers': [{'type': 'deadZone', 'lowerThreshold': 1}]}"),
                HasSubstr("modifier 1: upperThreshold must be above"));
    EXPECT_THAT(problemsIn("{'type': 'mappingContext', 'mappings': [{'action': 'Asset'}]}"),
                HasSubstr("whose type is mappingContext"));
    EXPECT_THAT(problemsIn("{'type': 'mappingContext', 'mappings': [{'key': 'W'}]}"),
                HasSubstr("mapping 1 has no action"));
}

TEST_F(Canonical, AnErrorAfterAFloodOfWarningsStillCounts) {
    std::string mappings;
    for (int i = 0; i < 300; ++i)
        mappings += "{'key': 'Nope', 'action': 'IA_Jump'},";
    game.context("Asset", mappings + "{'action': 'Missing'}");
    EXPECT_TRUE(hasErrors(game.project.diagnostics()));
    EXPECT_LT(game.project.diagnostics().size(), 250U);
}

} // namespace
} // namespace stirrup::test
