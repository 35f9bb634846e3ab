#include "tests/support/matchers.h"
#include "tests/support/write_error.h"

#include <fstream>
#include <future>
#include <gtest/gtest.h>
#include <thread>

namespace stirrup::test {
namespace {

TEST(WindowsFiles, OneThatAnotherProgramHasOpenIsNamedAndHindersNoOther) {
    const TempFolder folder;
    for (const char* name : {"a", "held"})
        folder.write(name, "old");
    std::ifstream held(folder.path() / "held");
    EXPECT_THAT(errorOfWriting(folder, {{"a", "new"}, {"held", "new"}}),
                testing::AllOf(HasSubstr("held: "), HasSubstr("another program has it open")));
    EXPECT_EQ(folder.files(), (Files{{"a", "old"}, {"held", "old"}}));
    EXPECT_THAT(errorOfWriting(folder, {{"held", std::nullopt}}), HasSubstr("no other program has it open"));
    EXPECT_EQ(errorOfWriting(folder, {{"a", "new"}}), "");
    held.close();
    EXPECT_EQ(errorOfWriting(folder, {{"held", "new"}}), "");
    EXPECT_EQ(folder.files(), (Files{{"a", "new"}, {"held", "new"}}));
}

TEST(WindowsFiles, OneThatIsOpenForAMomentIsWaitedFor) {
    const TempFolder folder;
    folder.write("a", "old");
    std::ifstream scanned(folder.path() / "a");
    const auto scanner = std::async(std::launch::async, [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        scanned.close();
    });
    EXPECT_EQ(errorOfWriting(folder, {{"a", "new"}}), "");
    EXPECT_EQ(folder.read("a"), "new");
}

TEST(WindowsFiles, TheLetterCaseOnDiskIsFound) {
    const TempFolder folder;
    folder.write("Input/IA_Jump.json", "");
    EXPECT_THAT(toUtf8(throughLinks(folder.path() / "input/ia_jump.json")), testing::EndsWith("/Input/IA_Jump.json"));
    EXPECT_THAT(toUtf8(throughLinks(folder.path() / "input/new/a")), testing::EndsWith("/Input/new/a"));
}

TEST(WindowsFiles, APathKeepsItsServer) {
    const std::filesystem::path path = toPath(R"(\\studio\art\old\..\game)");
    EXPECT_TRUE(isAbsolute(path));
    EXPECT_EQ(toUtf8(normalPath(absolutePath(path))), "//studio/art/game");
    EXPECT_EQ(toUtf8(throughLinks(toPath(R"(\\localhost\gone\a\b)"))), "//localhost/gone/a/b");
    EXPECT_FALSE(isAbsolute(toPath(R"(\studio\art)")));
}

} // namespace
} // namespace stirrup::test
