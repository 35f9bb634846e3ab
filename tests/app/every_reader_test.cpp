// The same file, as people save it and in any locale, through each reader of text.
#include "core/assets/utf8.h"
#include "core/project/bundle.h"
#include "tests/support/cli.h"
#include "tests/support/comma_locale.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

std::string inUtf16(std::string_view text, bool isBigEndian) {
    std::string bytes = isBigEndian ? "\xFE\xFF" : "\xFF\xFE";
    while (!text.empty())
        for (const char32_t unit = takeCharacter(text).value_or('?'); const int shift : {0, 8})
            bytes += static_cast<char>(unit >> (isBigEndian ? 8 - shift : shift));
    return bytes;
}

struct Reader {
    std::string name;
    std::string file;                 ///< In a copy of the sample.
    std::string text;                 ///< If it is empty, what is there.
    std::vector<std::string> command; ///< With @ for the folder.
    std::string made;                 ///< A file that the command writes.
    /// Spellings that must not matter.
    std::vector<std::pair<std::string, std::string>> slips;

    bool isJson() const { return file.ends_with(".json"); }
    friend std::ostream& operator<<(std::ostream& out, const Reader& reader) { return out << reader.name; }
};

class EveryReader : public testing::TestWithParam<Reader> {
protected:
    static Outcome read(const std::function<std::string(const std::string&)>& save) {
        const Reader& reader = GetParam();
        const TempFolder folder("frontier");
        folder.write("Légère 跳.json", json("{'type': 'take', 'ticks': 20, 'players': [{'rebinds': 'Mine'}], "
                                            "'events': [{'tick': 2, 'key': 'J', 'value': 1}]}"));
        folder.write("Mine.json", json("{'type': 'rebinds',\n'keys': {'Jump': ['J']}\n}"));
        if (reader.file.ends_with(bundleFileName))
            stirrup({"export", folder.name(), "--to", "runtime", "--out", folder.name() + "/out"});
        folder.write(reader.file, save(reader.text.empty() ? folder.read(reader.file) : reader.text));
        std::vector<std::string> arguments;
        arguments.reserve(reader.command.size());
        for (const std::string& word : reader.command)
            arguments.push_back(replaced(word, "@", folder.name()));
        Outcome outcome = stirrup(arguments);
        if (!reader.made.empty() && outcome.status == 0)
            outcome.results += folder.read(reader.made);
        return outcome;
    }

    const Outcome clean = read(std::identity());
};

TEST_P(EveryReader, GivesTheSameResultHoweverItsFileWasSaved) {
    ASSERT_EQ(clean.status, 0) << clean.messages;
    ASSERT_GT(clean.results.size(), 100U);
    std::vector<std::pair<std::string, std::string>> slips = GetParam().slips;
    slips.emplace_back("\n", "\r\n");
    if (GetParam().isJson())
        slips.insert(slips.end(), {{",\n", ", // é\n /* 跳 */"}, {"\n}", ",\n}"}});
    std::vector<std::function<std::string(const std::string&)>> ways{
        [](const std::string& text) { return "\xEF\xBB\xBF" + text; },
        [](const std::string& text) { return inUtf16(text, false); },
        [](const std::string& text) { return inUtf16(text, true); }};
    for (const auto& slip : slips)
        ways.emplace_back([slip](const std::string& text) {
            EXPECT_THAT(text, HasSubstr(slip.first));
            return replaced(text, slip.first, slip.second);
        });
    for (size_t way = 0; way < ways.size(); ++way) {
        const Outcome outcome = read(ways[way]);
        EXPECT_TRUE(outcome.results == clean.results) << "way " << way << ": " << outcome.messages;
    }
}

TEST_P(EveryReader, GivesTheSameResultWithDecimalCommas) {
    const CommaLocale german;
    const Outcome outcome = read(std::identity());
    EXPECT_TRUE(outcome.results == clean.results) << outcome.messages;
}

TEST_P(EveryReader, NamesConflictMarkers) {
    for (const char* marker : {"<<<<<<< HEAD\n", ">>>>>>> main\n", ">>>> ORIGINAL //depot/file#1\n"}) {
        const Outcome outcome = read([&](std::string text) { return text.insert(text.find('\n') + 1, marker); });
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.messages, testing::AnyOf(testing::ContainsRegex(":2:.* merge-conflict markers"),
                                                     testing::ContainsRegex("line 2:.* merge-conflict markers")));
    }
}

TEST_P(EveryReader, RefusesWhatIsAmbiguousOrNewer) {
    if (!GetParam().isJson())
        GTEST_SKIP() << "it has no fields or version";
    const Outcome twice = read([](std::string text) { return text.insert(1, "\"type\": 1,"); });
    EXPECT_THAT(twice.messages, HasSubstr("appears twice"));
    const Outcome newer = read([](const std::string& text) {
        return replaced(text, "\"version\"", "\"was\"").insert(1, R"("version": "2",)");
    });
    EXPECT_THAT(newer.messages, HasSubstr("version 2"));
    EXPECT_EQ(twice.status + newer.status, 2);
}

const std::vector<std::string> playJump{"play", "@", "WalkTurnJump"};

INSTANTIATE_TEST_SUITE_P(
    Of, EveryReader,
    testing::Values(
        Reader{"project",
               "project.json",
               "",
               playJump,
               "",
               {{"\"IA_Jump\"", "\" ia_jump\""}, {"\"command\"", "\"Command \""}, {"\"started\"", "\"Started\""}}},
        Reader{"context",
               "input/IMC_Default.json",
               "",
               playJump,
               "",
               {{"SpaceBar", "space bar"}, {"swizzleAxis", "Swizzle Axis"}}},
        Reader{"level", "levels/Yard.json", "", {"play", "@", "OverTheHill"}, "", {{" 150]", " \"150\"]"}}},
        Reader{"rebinds",
               "Mine.json",
               "",
               {"play", "@", "légère 跳"},
               "",
               {{"\"Jump\"", "\"JUMP \""}, {"\"J\"", "\" j\""}}},
        Reader{"take",
               ".outside/a take.json",
               json("{'type': 'take',\n'ticks': 9, 'events': [{'tick': 0, 'key': 'Gamepad_LeftX', 'value': 0.75}]\n}"),
               {"play", "@", "@/.outside/a take.json"},
               "",
               {{"0.75", "\"0.75\""}, {"Gamepad_LeftX", "gamepad_leftx "}, {"\"tick\"", "\"Tick\""}}},
        Reader{"bundle", "out/project.bundle.json", "", {"play", "@/out", "@/takes/OverTheHill.json"}},
        Reader{"sheet",
               "DT_Été 表.csv",
               "name,direction,speed,transitionTime\n跳,left,0 to <2.5,0.25\nÉlan,right,,0.5\n",
               {"import", "@/DT_Été 表.csv", "@"},
               "tables/DT_Été 表.json",
               {{"transitionTime", " Transition Time"}, {"0.25", "\"0.25\""}}},
        Reader{"ini",
               "Config/DefaultInput.ini",
               "[/Script/Engine.InputSettings]\n+AxisMappings=(AxisName=\"Avancé 跳\",Scale=0.5,Key=W)\n",
               {"import", "@/Config/DefaultInput.ini", "@"},
               "input/IMC_DefaultInput.json",
               {{"Key=W", " key = w "}, {"0.5", "\"0.5\""}, {"\n+", "\n; a=note\n+"}}}),
    [](const auto& one) { return one.param.name; });

TEST(DecimalCommas, ChangeNothingThatIsWritten) {
    const auto written = [] {
        const TempFolder folder("frontier");
        for (const char* target : {"runtime", "unreal", "csv", "schemas"})
            EXPECT_EQ(stirrup({"export", folder.name(), "--to", target, "--out", folder.name() + "/.out"}).status, 0);
        EXPECT_EQ(stirrup({"format", folder.name(), "--check"}).status, 0);
        Files files = folder.files();
        files["scatter"] = stirrup({"scatter", folder.name(), "AD_Supply", "--runs", "3"}).results;
        files["reference"] = stirrup({"reference"}).results;
        return files;
    };
    const Files plain = written();
    const CommaLocale german;
    for (const auto& [path, bytes] : written())
        EXPECT_TRUE(bytes == plain.at(path)) << path;
}

} // namespace

} // namespace stirrup::test
