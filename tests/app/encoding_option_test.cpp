#include "tests/support/cli.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

constexpr const char* jumpInWindows1251 = "\xCF\xF0\xFB\xE6\xEE\xEA";

TEST(EncodingOption, WithoutItASheetOrAnIniThatIsNotUnicodeIsNeverCalledExact) {
    const std::string name = jumpInWindows1251;
    const Files sources{{"DT_A.csv", "name,fallSpeed,transitionTime\n" + name + ",>= 0,0.1\n"},
                        {"DefaultInput.ini", "+ActionMappings=(ActionName=\"" + name + "\",Key=SpaceBar)\n"}};
    for (const auto& [file, bytes] : sources) {
        const TempFolder source;
        source.write(file, bytes);
        const TempFolder guessed;
        const std::string messages = stirrup({"import", source.name(), guessed.name()}).messages;
        EXPECT_THAT(messages, HasSubstr(file + ":1: warning: the file is not UTF-8 and was read as windows-1252"));
        EXPECT_THAT(messages, Not(HasSubstr("exact")));

        const TempFolder told;
        const Outcome outcome = stirrup({"import", source.name(), told.name(), "--encoding", "cp1251"});
        EXPECT_THAT(outcome.messages, Not(HasSubstr("not UTF-8")));
        EXPECT_THAT(told.read(file == "DT_A.csv" ? "tables/DT_A.json" : "input/IMC_DefaultInput.json"),
                    HasSubstr("\"Прыжок\""));
    }
}

TEST(EncodingOption, FormatConvertsAnAssetWithItAndKeepsTheOriginal) {
    const TempFolder project("empty");
    const std::string original = R"({"type": "weapon", "description": ")" + std::string(jumpInWindows1251) + "\"}";
    project.write("W.json", original);
    EXPECT_EQ(stirrup({"format", project.name(), "--encoding", "klingon"}).status, 2);
    EXPECT_EQ(stirrup({"format", project.name(), "--encoding", "windows-1251"}).status, 0);
    EXPECT_THAT(project.read("W.json"), HasSubstr("Прыжок"));
    EXPECT_EQ(project.read(".stirrup/originals/W.json"), original);
}

} // namespace

} // namespace stirrup::test
