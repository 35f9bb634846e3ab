#include "editors/document/asset_operations.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QTreeWidget>

namespace stirrup::test {

namespace {

const std::string hero = "characters/Hero.json";

struct SavingStudio : StudioDriver {
    SavingStudio() : StudioDriver("starter") { window->document().set(hero, "/maxWalkSpeed", 321); }
    const Character& running() const { return *window->simulation().definitions().character; }
};

TEST(SavingInTheStudio, AChangeUnderEditsIsShownBesideThemAndBothCanBeKept) {
    SavingStudio studio;
    studio.folder.write(hero, studio.folder.read(hero).insert(1, R"("maxHealth": 7,)"));
    EXPECT_THAT(studio.textOf("conflict notice"), HasSubstr("Hero changed on disk"));
    studio.send("key ctrl+s");
    const auto* table = qobject_cast<QTreeWidget*>(studio.find("conflict table"));
    ASSERT_EQ(table->topLevelItemCount(), 2);
    EXPECT_EQ(table->topLevelItem(0)->text(2), "321");
    EXPECT_EQ(table->topLevelItem(1)->text(3), "7");
    studio.click(studio.find("Keep Both"));
    studio.waitUntil("the save goes on", [&] { return studio.window->document().dirtyPaths().empty(); });
    EXPECT_THAT(studio.folder.read(hero), testing::AllOf(HasSubstr("321"), HasSubstr("\"maxHealth\": 7")));
    EXPECT_EQ(studio.running().maxHealth, 7);
}

TEST(SavingInTheStudio, AChangeOnDiskFollowsARenameAndMarkersHoldUpOnlyTheirOwnFile) {
    SavingStudio studio;
    Document& document = studio.window->document();
    renameAsset(document, *document.project().named("Hero"), "Cowboy");
    document.set("input/IA_Jump.json", "/description", "mine");
    studio.folder.write("input/IA_Jump.json", "<<<<<<< HEAD\n");
    studio.folder.write(hero, studio.folder.read(hero).insert(1, R"("maxHealth": 7,)"));
    studio.send("key ctrl+s");
    EXPECT_THAT(studio.textOf("conflict explanation"), HasSubstr("renamed this asset to Cowboy"));
    studio.click(studio.find("Keep Both"));
    EXPECT_THAT(studio.textOf("conflict explanation"), HasSubstr("merge-conflict markers"));
    studio.click(studio.find("Save the Other Files"));
    studio.waitUntil("they are saved", [&] { return document.dirtyPaths().size() == 1; });
    EXPECT_FALSE(studio.folder.has(hero));
    EXPECT_THAT(studio.folder.read("characters/Cowboy.json"),
                testing::AllOf(HasSubstr("321"), HasSubstr("\"maxHealth\": 7")));
    EXPECT_EQ(studio.folder.read("input/IA_Jump.json"), "<<<<<<< HEAD\n");
}

TEST(SavingInTheStudio, AReadOnlyFileIsNamedAndCanBeMadeWritable) {
    SavingStudio studio;
    permissions(studio.folder.path() / hero, std::filesystem::perms::owner_read);
    studio.send("key ctrl+s");
    EXPECT_THAT(studio.find("not saved")->property("informativeText").toString().toStdString(), HasSubstr(hero));
    studio.click(studio.find("Make Writable and Save"));
    studio.waitUntil("it is saved", [&] { return !studio.window->isWindowModified(); });
    EXPECT_THAT(studio.folder.read(hero), HasSubstr("321"));
}

TEST(SavingInTheStudio, UnsavedEditsAreOfferedAtTheNextStart) {
    SavingStudio studio;
    studio.reopen();
    EXPECT_THAT(studio.textOf("recovery notice"), HasSubstr("unsaved edits to Hero"));
    EXPECT_NE(studio.running().maxWalkSpeed, 321);
    studio.click(studio.find("Restore"));
    EXPECT_EQ(studio.running().maxWalkSpeed, 321);
}

} // namespace

} // namespace stirrup::test
