#include "tests/support/cli.h"
#include "tests/support/full_disk.h"
#include "tests/support/matchers.h"
#include "tests/support/write_error.h"

#include <csignal>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stirrup::test {
namespace {

namespace fs = std::filesystem;

TEST(FolderWriter, AddsReplacesAndDeletesKeepingPermissionsAndLinks) {
    const TempFolder folder;
    for (const char* name : {"gone", "kept", "real"})
        folder.write(name, "old");
    fs::permissions(folder.path() / "kept", fs::perms::owner_all);
    create_symlink("real", folder.path() / "link");
    ASSERT_EQ(errorOfWriting(folder, {{"gone", std::nullopt}, {"kept", "1"}, {"link", "2"}, {"new 跳/é", "3"}}), "");
    EXPECT_EQ(folder.files(), (Files{{"kept", "1"}, {"link", "2"}, {"new 跳/é", "3"}, {"real", "2"}}));
    EXPECT_EQ(status(folder.path() / "kept").permissions(), fs::perms::owner_all);
}

TEST(FolderWriter, ChangesNothingOnAFullDisk) {
    const TempFolder folder;
    folder.write("a", "old");
    const FullDisk full(1000);
    EXPECT_THAT(errorOfWriting(folder, {{"a", "new"}, {"b", std::string(2000, 'x')}}),
                HasSubstr("b: the disk has no room"));
    EXPECT_EQ(folder.files(), (Files{{"a", "old"}}));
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
