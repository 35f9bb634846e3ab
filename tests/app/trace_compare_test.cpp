#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

class AgainstATrace : public testing::Test {
protected:
    AgainstATrace() {
        project.write("Stand.json",
                      json("{'type': 'take', 'ticks': 3, 'players': [{'position': [0, 0, 0], 'yaw': 179.8}]}"));
    }

    Outcome compareWith(const std::string& trace, std::vector<std::string> options = {},
                        const std::string& take = "Stand") const {
        traces.write("game.jsonl", trace);
        options.insert(options.begin(), {"compare", project.name(), traces.name() + "/game.jsonl", take});
        return stirrup(options);
    }
    static std::string line(int tick, const std::string& player, const std::string& more = {}) {
        return json(fmt::format("{{'tick': {}, 'players': [{{{}}}]{}}}\n", tick, player, more));
    }

    TempFolder project{"frontier"};
    TempFolder traces;
};

TEST_F(AgainstATrace, AWholeOneOfThePreviewsOwnAgreesHoweverItWasSaved) {
    const std::string trace = stirrup({"play", project.name(), "KillATarget"}).results;
    std::string utf16 = "\xFF\xFE";
    for (const char c : trace)
        utf16 += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
    for (const std::string& saved : {trace, utf16, "\xEF\xBB\xBF\n" + trace + "\n\n"})
        EXPECT_EQ(compareWith(saved, {"--tolerance", "0"}, "KillATarget").results, "No difference in 420 ticks.\n");
    project.write("combat/Rifle.json", json("{'type': 'weapon', 'damage': 11}"));
    EXPECT_THAT(compareWith(trace, {}, "KillATarget").results,
                HasSubstr("From tick 30: /objects/Target/health is 90 in the trace and 89"));
}

TEST_F(AgainstATrace, OnlyItsOwnFieldsCountWithinTheTolerance) {
    const std::string near =
        line(0, "'position': [0.9, 0, 2.15], 'yaw': -179.9, 'mood': 3") + line(1, "'mode': 'Walking'");
    const Outcome agreeing = compareWith(near + line(2, ""));
    EXPECT_EQ(agreeing.status, 0);
    EXPECT_THAT(agreeing.results, HasSubstr("/players/0/mood"));
    const std::string far = near + line(2, "'position': [0, 3, 2.15]");
    EXPECT_EQ(compareWith(far).status, 1);
    EXPECT_THAT(compareWith(far).results, HasSubstr("From tick 2: /players/0/position"));
    EXPECT_EQ(compareWith(far, {"--tolerance", "3.5"}).status, 0);
    EXPECT_THAT(compareWith(near + line(2, "", ", 'events': [{'type': 'jumped'}]")).results, HasSubstr("/events"));
}

TEST_F(AgainstATrace, OneThatCannotBeUsedIsRefusedWithItsLine) {
    const std::string first = line(0, "'mode': 'walking'");
    for (const auto& [trace, said] : std::vector<std::pair<std::string, std::string>>{
             {first + "\n" + line(2, ""), "game.jsonl:3: error: this line is of tick 2, but tick 1"},
             {line(1, ""), ":1: error: this line is of tick 1"},
             {first + line(1, "", ", 'tickRate': 30"), ":2: error: it states a tick rate of 30, but the take's is 60"},
             {first + "{\"tick\": 1, \"pla", ":2: error: the file is cut short"},
             {first + "{\"tick\" 1}", ":2: error: this line is not one whole JSON object"},
             {first + line(1, ""), ":2: error: it ends at tick 1, but the take goes on to tick 2"},
             {line(0, "", ", 'take': 'Other'"), ":1: error: it is a trace of the take \"Other\""},
             {first + "[1]", ":2: error: this line has no tick"},
             {first + line(1, "") + line(2, "") + line(3, ""), ":4: error: it goes on past"},
             {line(0, "'mood': 3") + line(1, "") + line(2, ""), "nothing was compared"},
             {"", "it has no ticks"}}) {
        const Outcome outcome = compareWith(trace);
        EXPECT_EQ(std::pair(outcome.status, outcome.results), std::pair(1, std::string()));
        EXPECT_THAT(outcome.messages, HasSubstr(said));
    }
}

} // namespace

} // namespace stirrup::test
