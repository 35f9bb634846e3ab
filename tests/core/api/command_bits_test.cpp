#include "core/assets/files.h"
#include "core/commands/command.h"
#include "tests/support/matchers.h"

#include <cctype>
#include <fmt/format.h>
#include <regex>

namespace stirrup::test {

namespace {

/// Such as "toggleFly" as STIRRUP_TOGGLE_FLY, and "startAim" as STIRRUP_AIM.
std::string nameInC(std::string_view name) {
    std::string constant = "STIRRUP_";
    for (const char letter : name)
        constant += std::isupper(letter) != 0 ? std::string{'_', letter}
                                              : std::string(1, static_cast<char>(std::toupper(letter)));
    return constant.starts_with("STIRRUP_START_") ? constant.erase(8, 6) : constant;
}

TEST(CommandTable, GivesEachCommandTheBitThatTheHeaderDoes) {
    const std::string header = readFile(STIRRUP_SOURCE_DIR "/core/api/include/stirrup/stirrup.h", SIZE_MAX);
    int taken = 0;
    for (const CommandInfo& info : commandTable) {
        EXPECT_TRUE(info.bitInC >= 0 || !info.lasts()) << info.name << " would not reach stirrupStepCharacter";
        if (info.bitInC < 0)
            continue;
        EXPECT_TRUE(
            std::regex_search(header, std::regex(fmt::format("{} = 1 << {}[^0-9]", nameInC(info.name), info.bitInC))))
            << info.name;
        EXPECT_EQ(taken >> info.bitInC & 1, 0) << info.name;
        taken |= 1 << info.bitInC;
    }
}

} // namespace

} // namespace stirrup::test
