#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"
#include "tests/support/write_error.h"

#include <future>
#include <gtest/gtest.h>
#include <set>
#include <thread>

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

TEST(Files, APathMayBePastedWithItsQuotes) {
    EXPECT_EQ(toUtf8(givenPath(R"( "..\My Game" )")), "../My Game");
}

TEST(Files, ChangedTwiceInASecondHaveTwoStamps) {
    const TempFolder folder;
    std::set<FileStamp> stamps;
    for (const char* text : {"1", "2", "3"}) {
        folder.write("a", text);
        stamps.insert(stampOf(folder.path() / "a"));
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    EXPECT_EQ(stamps.size(), 3U);
    EXPECT_EQ(stampOf(folder.path()), std::nullopt);
}

TEST(FolderWriter, RenamesToAnotherLetterCase) {
    const TempFolder folder;
    folder.write("input/ia_jump.json", "same");
    ASSERT_EQ(errorOfWriting(folder, {{"input/ia_jump.json", std::nullopt}, {"input/IA_Jump.json", "same"}}), "");
    EXPECT_EQ(folder.files(), (Files{{"input/IA_Jump.json", "same"}}));
}

TEST(FolderWriter, PutsEverythingBackIfALateFileFails) {
    const TempFolder folder;
    for (const char* name : {"a", "b", "z"})
        folder.write(name, "old");
    const Files before = folder.files();
    EXPECT_THAT(errorOfWriting(folder, {{"a", std::nullopt}, {"b", "new"}, {"c", "new"}, {"z/under a file", "new"}}),
                HasSubstr("z/under a file: the file cannot be written"));
    EXPECT_EQ(folder.files(), before);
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

} // namespace
} // namespace stirrup::test
