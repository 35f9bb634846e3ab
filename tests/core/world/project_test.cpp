#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {
namespace {

TEST(Project, SkipsWhatIsNotAnAssetAndWarnsOfAnUnknownType) {
    const TempFolder folder("empty");
    folder.write(".git/hidden.json", "broken");
    folder.write("package.json", json("{'name': 'x', 'name': 'y'}"));
    folder.write("out/project.bundle.json", "huge");
    folder.write("out/action.json", json("{'$schema': 'x', 'type': 'object'}"));
    folder.write("deep/er/Odd.JSON", json("{'type': 'inputActoin'}"));
    const Diagnostics found = Project::open(folder.path()).diagnostics();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(toText(found[0]), HasSubstr("deep/er/Odd.JSON:1: warning:"));
    EXPECT_THAT(found[0].message, HasSubstr("Did you mean \"inputAction\"?"));
}

TEST(Project, OpensTheRestWhenAFileIsBrokenAndBlamesOnlyThatFile) {
    const TempFolder folder("starter");
    folder.write("input/IA_Jump.json", "{\"type\": ");
    const Project project = Project::open(folder.path());
    ASSERT_EQ(project.diagnostics().size(), 1U);
    EXPECT_EQ(project.diagnostics()[0].file, "input/IA_Jump.json");
    EXPECT_EQ(project.definitions().input->actions.size(), 2U);
    EXPECT_EQ(project.definitions().character->maxWalkSpeed, 500);
}

TEST(Project, RefusesTwoAssetsWithOneName) {
    Game game;
    game.file("a/Jump.json", "{'type': 'inputAction'}").file("b/jump.json", "{'type': 'character'}");
    EXPECT_THAT(game.problems(), HasSubstr("a/Jump.json:1: error: b/jump.json has the same name"));
    EXPECT_THAT(game.problems(), HasSubstr("b/jump.json:1: error: a/Jump.json has the same name"));
    EXPECT_EQ(game.erase("b/jump").problems(), "");
}

TEST(Project, ResolvesFormerNames) {
    Game game;
    game.action("Leap", "'formerNames': ['Jump']").map("{'key': 'E', 'action': 'jump'}");
    EXPECT_EQ(game.problems(), "");
    EXPECT_EQ(game.states("Leap", Key::E, "#"), "T");
}

TEST(Project, RefusesAFormerNameThatTwoAssetsHad) {
    Game game;
    game.action("A", "'formerNames': ['Old']").action("B", "'formerNames': ['Old']").map("{'action': 'Old'}");
    EXPECT_THAT(game.problems(), HasSubstr("a former name of both A and B"));
}

TEST(Project, AFileThatCannotBeUsedKeepsItsFormerNames) {
    Game game;
    game.action("New", "'version': 2, 'formerNames': ['Old']").map("{'action': 'Old'}");
    EXPECT_THAT(game.problems(), Not(HasSubstr("IMC.json")));
}

TEST(Project, KeepsTheLastGoodDefinitionWhileAnAssetHasAnError) {
    Game game;
    game.asset("Hero", "character", "'maxWalkSpeed': 100").settings("'character': 'Hero'");
    EXPECT_EQ(
        game.asset("Hero", "character", "'maxWalkSpeed': 200, 'airControl': -1").definitions.character->maxWalkSpeed,
        100);
    EXPECT_EQ(game.file("Hero.json", "{'type': 'char").definitions.character->maxWalkSpeed, 100);
    EXPECT_EQ(game.asset("Hero", "character", "'maxWalkSpeed': 300").definitions.character->maxWalkSpeed, 300);
}

TEST(Project, ALastGoodContextFollowsItsActionsWhenOthersAreAdded) {
    Game game;
    game.action("Jump")
        .map("{'key': 'E', 'action': 'Jump'}")
        .context("IMC", "{'key': 'F', 'action': 'Typo'}")
        .action("Aim");
    EXPECT_EQ(game.states("Jump", Key::E, "#"), "T");
    EXPECT_EQ(game["Aim"].state, TriggerState::none);
}

TEST(Project, AnEditRecompilesOnlyWhatItTouches) {
    Game game;
    game.action("A").action("B").asset("Yard", "level").settings("'level': 'Yard'");
    const Definitions before = game.definitions;
    game.action("A", "'valueType': 'axis1d'");
    EXPECT_NE(game.definitions.input->actions[0].asset, before.input->actions[0].asset);
    EXPECT_EQ(game.definitions.input->actions[1].asset, before.input->actions[1].asset);
    EXPECT_EQ(game.definitions.stage, before.stage);
}

} // namespace
} // namespace stirrup::test
