#include "core/assets/files.h"
#include "tests/support/temp_folder.h"

#include <gtest/gtest.h>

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
    EXPECT_THROW(removeFile(folder.path() / "a.json"), FileError);
    EXPECT_EQ(folder.read("a.json"), "checked in");
}

} // namespace
} // namespace stirrup::test
