#include "app/cli/asset_writing.h"
#include "editors/document/asset_operations.h"
#include "editors/document/folder_watcher.h"
#include "editors/document/versions.h"
#include "editors/saving/journal.h"
#include "tests/editors/template_paths.h"
#include "tests/support/full_disk.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

std::string heroWith(const std::string& fields) {
    return json("{'type': 'character', " + fields + "}");
}

class Saving : public testing::Test {
protected:
    Saving() {
        folder.write(hero, heroWith("'maxWalkSpeed': 500"));
        document = std::make_unique<Document>(folder.path());
    }
    Document& open() { return *document; }
    const Character& character() { return *open().project().definitions().character; }
    void renameJump() { renameAsset(open(), *open().project().named("IA_Jump"), "IA_Leap"); }
    void changeOutside(const std::string& path, const std::string& text) {
        folder.write(path, text);
        open().reload({path});
    }

    TempFolder folder{"starter"};
    std::unique_ptr<Document> document;
};

TEST_F(Saving, ReadOnlyFilesAreAllNamedAndNothingIsWritten) {
    const Files before = folder.files();
    for (const std::string& path : {contextPath, jump})
        fs::permissions(folder.path() / path, fs::perms::owner_read);
    renameJump();
    const SaveReport report = open().save();
    ASSERT_EQ(report.problems.size(), 2U);
    EXPECT_THAT(toText(report.problems[1]), testing::AllOf(HasSubstr(contextPath), HasSubstr("read-only")));
    EXPECT_EQ(folder.files(), before);

    for (const std::string& path : {contextPath, jump})
        fs::permissions(folder.path() / path, fs::perms::owner_all);
    EXPECT_EQ(open().save().filesSaved, 4);
}

#ifndef _WIN32
TEST_F(Saving, AFullDiskKeepsTheFilesAndTheEdits) {
    const Files before = folder.files();
    renameJump();
    {
        const FullDisk full(400);
        EXPECT_THAT(toText(open().save().problems.at(0)), HasSubstr("the disk has no room"));
    }
    EXPECT_EQ(folder.files(), before);
    EXPECT_EQ(open().save().filesSaved, 4);
}
#endif

TEST_F(Saving, AVanishedFolderKeepsEverythingForACopyOrItsReturn) {
    const FolderWatcher watcher(open());
    const TempFolder elsewhere;
    open().set(hero, "/maxWalkSpeed", 1);
    fs::rename(folder.path(), elsewhere.path() / "moved");
    ASSERT_TRUE(QTest::qWaitFor([&] { return watcher.isFolderGone(); }));
    EXPECT_THAT(toText(open().save().problems.at(0)), HasSubstr("the folder is gone"));
    EXPECT_FALSE(exists(folder.path())) << "a folder with only the edited files would pass for the project";

    open().saveCopy(elsewhere.path() / "copy");
    const Document copy(elsewhere.path() / "copy");
    EXPECT_EQ(copy.project().assets().size(), 8U);
    EXPECT_EQ(copy.project().definitions().character->maxWalkSpeed, 1);

    fs::rename(elsewhere.path() / "moved", folder.path());
    ASSERT_TRUE(QTest::qWaitFor([&] { return !watcher.isFolderGone(); }));
    EXPECT_EQ(open().save().filesSaved, 1);
}

TEST_F(Saving, ABranchSwitchReloadsWhatIsCleanAndKeepsTheOtherUndoSteps) {
    const FolderWatcher watcher(open());
    open().set(hero, "/maxWalkSpeed", 1);
    open().save();
    open().set(contextPath, "/description", "mine");

    folder.write(hero, heroWith("'maxWalkSpeed': 2"));
    folder.write("new folder/IA_新.json", json("{'type': 'inputAction'}"));
    fs::remove(folder.path() / jump);
    ASSERT_TRUE(QTest::qWaitFor([&] {
        return character().maxWalkSpeed == 2 && open().project().named("IA_新") && !open().project().atPath(jump);
    }));
    ASSERT_EQ(open().undoStack().count(), 1);
    open().undoStack().undo();
    EXPECT_TRUE(open().dirtyPaths().empty());
    EXPECT_EQ(character().maxWalkSpeed, 2);
}

TEST_F(Saving, TwoStudiosCannotOverwriteEachOtherUnasked) {
    Document other(folder.path());
    other.set(hero, "/maxWalkSpeed", 2);
    open().set(hero, "/maxWalkSpeed", 1);
    open().set(contextPath, "/description", "mine");
    ASSERT_TRUE(other.save().isSaved());
    const Files theirs = folder.files();
    EXPECT_THAT(open().save().conflicts, ElementsAre(hero));
    EXPECT_EQ(folder.files(), theirs);

    open().overrule(hero, {{hero, open().unsaved(hero).mine}});
    other.set(hero, "/maxWalkSpeed", 3);
    ASSERT_TRUE(other.save().isSaved());
    EXPECT_THAT(open().save().conflicts, ElementsAre(hero)) << "the choice was made against an earlier version";
    open().overrule(hero, {{hero, open().unsaved(hero).mine}});
    EXPECT_EQ(open().save().filesSaved, 2);
    open().undoStack().undo();
    EXPECT_EQ(character().maxWalkSpeed, 3);
}

TEST_F(Saving, TakingTheirsCanBeTakenBack) {
    open().set(hero, "/maxWalkSpeed", 1);
    changeOutside(hero, heroWith("'maxWalkSpeed': 2"));
    EXPECT_EQ(character().maxWalkSpeed, 1);
    open().takeTheirs(hero);
    EXPECT_EQ(character().maxWalkSpeed, 2);
    EXPECT_TRUE(open().dirtyPaths().empty());
    open().undoStack().redo();
    EXPECT_EQ(character().maxWalkSpeed, 1);
}

TEST_F(Saving, UndoingTheEditsEndsAConflictAndARedoBringsBothBack) {
    open().set(hero, "/maxWalkSpeed", 1);
    changeOutside(hero, heroWith("'maxWalkSpeed': 2"));
    open().undoStack().undo();
    EXPECT_TRUE(QTest::qWaitFor([&] { return open().conflicts().empty() && character().maxWalkSpeed == 2; }));
    open().undoStack().redo();
    EXPECT_EQ(character().maxWalkSpeed, 1);
    EXPECT_THAT(open().save().conflicts, ElementsAre(hero));
}

TEST_F(Saving, AnEmptiedFolderHasNotDeletedEveryAsset) {
    open().set(hero, "/maxWalkSpeed", 1);
    for (const char* name : {"project.json", "input", "characters"})
        fs::remove_all(folder.path() / name);
    open().reload({"project.json", hero, contextPath, jump});
    EXPECT_EQ(open().project().assets().size(), 8U);
    EXPECT_THAT(toText(open().save().problems.at(0)), HasSubstr("the folder is gone"));
}

TEST_F(Saving, ACommandDoesNotWriteOverWhatWasSavedSinceItRead) {
    const Project read = Project::open(folder.path());
    open().set(hero, "/maxWalkSpeed", 777);
    open().save();
    EXPECT_THROW(writeAssets(read, {{contextPath, "{}"}, {hero, "{}"}}), FileError);
    EXPECT_THAT(folder.read(hero) + folder.read(contextPath), testing::AllOf(HasSubstr("777"), HasSubstr("mappings")));
}

TEST_F(Saving, ADeletionUnderEditsIsAConflictAndOtherLineEndsAreNone) {
    open().set(hero, "/maxWalkSpeed", 1);
    changeOutside(hero, heroWith("\r\n'maxWalkSpeed': 500"));
    EXPECT_TRUE(open().conflicts().empty());
    fs::remove(folder.path() / hero);
    EXPECT_THAT(open().save().conflicts, ElementsAre(hero));
    EXPECT_EQ(merge(open().unsaved(hero), nullptr).disagreements.at(0).theirs, "Deleted");
}

TEST_F(Saving, ConflictMarkersUnderEditsAreNamedAndNeverWrittenOver) {
    const std::string marked = "{\n<<<<<<< HEAD\n=======\n>>>>>>> main\n}";
    open().set(hero, "/maxWalkSpeed", 1);
    changeOutside(hero, marked);
    EXPECT_EQ(open().conflicts().at(hero)->diagnostics.at(0).code, "merge-conflict");
    open().overrule(hero, {{hero, open().unsaved(hero).mine}});
    EXPECT_FALSE(open().save().isSaved());
    EXPECT_EQ(folder.read(hero), marked);

    open().takeTheirs(hero);
    EXPECT_EQ(open().project().diagnostics().at(0).code, "merge-conflict");
    open().undoStack().redo();
    EXPECT_FALSE(open().save().isSaved());

    changeOutside(hero, heroWith("'maxWalkSpeed': 500"));
    EXPECT_TRUE(open().save().isSaved());
    EXPECT_EQ(character().maxWalkSpeed, 1);
}

TEST_F(Saving, UndoBringsBackTheBytesEvenAfterTheSameValuesWereSaved) {
    const std::string original = folder.read(hero);
    for (const int speed : {1, 500}) {
        open().set(hero, "/maxWalkSpeed", speed);
        open().save();
    }
    open().undoStack().setIndex(0);
    open().save();
    EXPECT_EQ(folder.read(hero), original);
}

class Journalling : public Saving {
protected:
    /// Ends with unsaved edits, and opens the project again.
    void crash(const std::function<void()>& meanwhile = [] {}) {
        journal.reset();
        meanwhile();
        document = std::make_unique<Document>(folder.path());
        journal = std::make_unique<Journal>(open(), home.path());
    }

    TempFolder home;
    std::unique_ptr<Journal> journal = std::make_unique<Journal>(open(), home.path());
};

TEST_F(Journalling, EditsStayOnOfferUntilRestoredAsOneUndoStep) {
    const Files before = folder.files();
    open().set(hero, "/maxWalkSpeed", -1);
    renameJump();
    bool isWritten = false;
    const auto watch = QObject::connect(journal.get(), &Journal::written, [&] { isWritten = true; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return isWritten; }));
    QObject::disconnect(watch);
    Document second(folder.path());
    EXPECT_EQ(Journal(second, home.path()).left(), nullptr) << "their studio is still running";
    crash();
    crash();
    EXPECT_EQ(folder.files(), before);
    ASSERT_NE(journal->left(), nullptr);
    journal->restoreLeft();
    EXPECT_EQ(open().project().named("Hero")->canonical.tree["maxWalkSpeed"], Json(-1));
    EXPECT_EQ(open().dirtyPaths().size(), 5U);
    open().undoStack().undo();
    crash();
    EXPECT_EQ(journal->left(), nullptr);
    EXPECT_TRUE(home.files().empty());
}

TEST_F(Journalling, AFileThatChangedSinceTheCrashIsAConflict) {
    open().set(hero, "/maxWalkSpeed", 1);
    crash([&] { folder.write(hero, heroWith("'maxWalkSpeed': 2")); });
    journal->restoreLeft();
    EXPECT_THAT(open().save().conflicts, ElementsAre(hero));
    open().undoStack().undo();
    ASSERT_TRUE(QTest::qWaitFor([&] { return character().maxWalkSpeed == 2; }));
    open().undoStack().redo();
    EXPECT_EQ(character().maxWalkSpeed, 1);
}

TEST_F(Journalling, RestoringKeepsTheEditsMadeSince) {
    open().set(hero, "/maxWalkSpeed", 777);
    crash();
    open().set(hero, "/maxSprintSpeed", 999);
    journal->restoreLeft();
    EXPECT_EQ(character().maxWalkSpeed, 777);
    EXPECT_EQ(character().maxSprintSpeed, 999);
}

TEST_F(Journalling, DiscardedEditsAreNotOffered) {
    open().set(hero, "/maxWalkSpeed", 1);
    journal->discard();
    crash();
    EXPECT_EQ(journal->left(), nullptr);
}

#ifndef _WIN32
TEST_F(Journalling, SaysWhenItCannotWriteAndLeavesADamagedOneAlone) {
    open().set(hero, "/maxWalkSpeed", 1);
    {
        const FullDisk full(10);
        journal->flush();
    }
    EXPECT_THAT(journal->problem(), HasSubstr("no room"));
    crash([&] { home.write(home.files().begin()->first, "damaged"); });
    EXPECT_EQ(journal->left(), nullptr);
    EXPECT_EQ(home.files().size(), 1U);
}
#endif

} // namespace

} // namespace stirrup::test
