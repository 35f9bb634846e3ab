#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "tests/support/cli.h"
#include "tests/support/full_disk.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <csignal>
#include <future>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stirrup::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AreReplacedWholeWithNothingLeftBehind) {
    const TempFolder folder;
    folder.write("跳/a.json", "a long first version");
    folder.write("跳/a.json", "second");
    EXPECT_EQ(folder.read("跳/a.json"), "second");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / toPath("跳")), {}), 1);
}

TEST(Files, ThatAreReadOnlyAreLeftAlone) {
    const TempFolder folder;
    folder.write("a.json", "checked in");
    fs::permissions(folder.path() / "a.json", fs::perms::owner_read);
    EXPECT_THROW(folder.write("a.json", "edited"), FileError);
    EXPECT_THROW(FolderWriter(folder.path()).write({{"a.json", std::nullopt}}), FileError);
    EXPECT_EQ(folder.read("a.json"), "checked in");
}

std::string errorOf(const TempFolder& folder, const FileChanges& changes) {
    try {
        FolderWriter(folder.path()).write(changes);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

TEST(FolderWriter, AddsReplacesAndDeletesKeepingPermissionsAndLinks) {
    const TempFolder folder;
    for (const char* name : {"gone", "kept", "real"})
        folder.write(name, "old");
    fs::permissions(folder.path() / "kept", fs::perms::owner_all);
    create_symlink("real", folder.path() / "link");
    ASSERT_EQ(errorOf(folder, {{"gone", std::nullopt}, {"kept", "1"}, {"link", "2"}, {"new 跳/é", "3"}}), "");
    EXPECT_EQ(folder.files(), (Files{{"kept", "1"}, {"link", "2"}, {"new 跳/é", "3"}, {"real", "2"}}));
    EXPECT_EQ(status(folder.path() / "kept").permissions(), fs::perms::owner_all);
}

TEST(FolderWriter, PutsEverythingBackIfALateFileFails) {
    const TempFolder folder;
    for (const char* name : {"a", "b", "z"})
        folder.write(name, "old");
    const Files before = folder.files();
    EXPECT_THAT(errorOf(folder, {{"a", std::nullopt}, {"b", "new"}, {"c", "new"}, {"z/under a file", "new"}}),
                HasSubstr("z/under a file: the file cannot be written"));
    EXPECT_EQ(folder.files(), before);
}

TEST(FolderWriter, ChangesNothingOnAFullDisk) {
    const TempFolder folder;
    folder.write("a", "old");
    const FullDisk full(1000);
    EXPECT_THAT(errorOf(folder, {{"a", "new"}, {"b", std::string(2000, 'x')}}), HasSubstr("b: the disk has no room"));
    EXPECT_EQ(folder.files(), (Files{{"a", "old"}}));
}

TEST(FolderWriter, MakesAnotherWait) {
    const TempFolder folder;
    auto first = std::make_unique<FolderWriter>(folder.path());
    auto seenBySecond = std::async(std::launch::async, [&] {
        const FolderWriter second(folder.path());
        return folder.files();
    });
    seenBySecond.wait_for(std::chrono::milliseconds(50));
    first->write({{"a", "first's"}});
    first.reset();
    EXPECT_EQ(seenBySecond.get(), (Files{{"a", "first's"}}));
}

/// Kills a process between the first file of a write and the last.
void crashInMidWrite(const TempFolder& folder) {
    const auto writeAll = [&](int turn) {
        FileChanges changes;
        for (int file = 10; file < 70; ++file)
            changes[std::to_string(file)] = std::to_string(turn);
        FolderWriter(folder.path()).write(changes);
    };
    writeAll(0);
    const pid_t writer = fork();
    if (writer == 0) {
        alarm(120);
        for (int turn = 1;; ++turn)
            writeAll(turn);
    }
    for (int status = 0; waitpid(writer, &status, WNOHANG) == 0; kill(writer, SIGCONT)) {
        usleep(50);
        kill(writer, SIGSTOP);
        waitpid(writer, &status, WUNTRACED);
        if (folder.read("10") != folder.read("69")) {
            kill(writer, SIGKILL);
            waitpid(writer, &status, 0);
            return;
        }
    }
}

TEST(FolderWriter, WhatACrashCutShortIsUndoneByTheNextCommandExceptWhatHasChangedSince) {
    const TempFolder folder("empty");
    crashInMidWrite(folder);
    const std::string old = folder.read("69");
    ASSERT_NE(folder.read("10"), old);
    folder.write("11", "pulled since");
    const Outcome outcome = stirrup({"check", folder.name()});
    EXPECT_THAT(outcome.messages, HasSubstr("a save was cut short"));
    EXPECT_EQ(outcome.status, 0);
    for (int file = 10; file < 70; ++file)
        EXPECT_EQ(folder.read(std::to_string(file)), file == 11 ? "pulled since" : old) << file;
    EXPECT_EQ(folder.files().size(), 62U) << "nothing is left behind";
}

} // namespace
} // namespace stirrup::test
