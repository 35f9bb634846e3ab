#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/pointer.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>

#include <sstream>

namespace stirrup::test {
namespace {

std::vector<Json> traceOf(const TempFolder& folder, const std::string& takeFields) {
    folder.write("Take.json", json("{'type': 'take', " + takeFields + "}"));
    const Outcome outcome = stirrup({"play", folder.name(), "Take"});
    EXPECT_EQ(outcome.status, 0) << outcome.messages;
    std::vector<Json> lines;
    std::istringstream text(outcome.results);
    for (std::string line; std::getline(text, line);)
        lines.push_back(parseJson(line).tree.value());
    return lines;
}

const Json& at(const Json& line, const std::string& path) {
    static const Json null;
    const Json* found = pointer::find(line, "/players/0/" + path);
    return found ? *found : null;
}

TEST(Cli, EveryTemplateIsCleanCanonicalAndPassesItsTakes) {
    for (const char* name : {"starter", "empty", "frontier"}) {
        const TempFolder folder;
        ASSERT_EQ(stirrup({"new", folder.name(), "--template", name}).status, 0);
        EXPECT_EQ(stirrup({"check", folder.name()}).results, "");
        EXPECT_EQ(stirrup({"format", folder.name(), "--check"}).status, 0);
        const Outcome tested = stirrup({"test", folder.name()});
        const bool hasTakes = folder.has("takes");
        EXPECT_EQ(tested.status, hasTakes ? 0 : 1) << tested.results;
        EXPECT_THAT(tested.results, HasSubstr(hasTakes ? " passed, 0 failed" : "nothing was checked"));
    }
}

TEST(Cli, NewNeverOverwrites) {
    const TempFolder folder;
    folder.write("project.json", "mine");
    EXPECT_EQ(stirrup({"new", folder.name()}).status, 1);
    EXPECT_EQ(folder.read("project.json"), "mine");
    EXPECT_FALSE(folder.has("input"));
}

TEST(Cli, TellsABadCommandLineFromBadContent) {
    const TempFolder folder;
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"fly"},
                                               {"check"},
                                               {"check", folder.name(), "--nope"},
                                               {"check", folder.name() + "/none"},
                                               {"new", folder.name(), "--template", "x"}})
        EXPECT_EQ(stirrup(arguments).status, 2);
    EXPECT_THAT(stirrup({"check", folder.name()}).results, HasSubstr("no project.json"));
    for (const char* command : {"new", "check", "format", "play", "test"})
        EXPECT_EQ(stirrup({command, "--help"}).status, 0);
}

TEST(Cli, CheckGivesJson) {
    const TempFolder folder("starter");
    folder.write("Bad.json", json("{'type': 'character',\n'airControl': -1}"));
    const Outcome outcome = stirrup({"check", folder.name(), "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(parseJson(outcome.results).tree,
              tree("[{'severity': 'error', 'code': 'out-of-range', 'file': 'Bad.json', 'line': 2,"
                   "'pointer': '/airControl', 'message': 'airControl is -1, but must be at least 0.'}]"));
}

TEST(Cli, FormatRewritesWhatItCanAndLosesNothing) {
    const TempFolder folder("empty");
    const std::string commented = json("// why\n{'type': 'inputAction',}");
    folder.write("A.json", commented);
    folder.write("Broken.json", "{oops");
    EXPECT_EQ(stirrup({"format", folder.name(), "--check"}).results, "A.json\n");
    EXPECT_EQ(folder.read("A.json"), commented);
    EXPECT_EQ(stirrup({"format", folder.name()}).status, 1);
    EXPECT_EQ(folder.read("A.json"), json("{\n  'type': 'inputAction',\n  'version': 1\n}\n"));
    EXPECT_EQ(folder.read(".stirrup/originals/A.json"), commented);
    EXPECT_EQ(folder.read("Broken.json"), "{oops");
}

TEST(Cli, PlayGivesTheSpeedTable) {
    struct Row {
        bool isTemplate;
        int rate;
        int ticksToTop;
        double toTop;
        int ticksToStop;
        double toStop;
    };
    for (const Row& row : {Row{false, 30, 9, 101.92, 3, 11.53}, Row{false, 60, 18, 97.04, 6, 15.62},
                           Row{false, 120, 36, 94.60, 12, 19.53}, Row{true, 60, 15, 68.07, 5, 12.03}}) {
        const TempFolder folder("starter");
        if (!row.isTemplate)
            folder.write("characters/Hero.json", json("{'type': 'character'}"));
        const auto trace = traceOf(folder, fmt::format("'tickRate': {}, 'ticks': 100, 'events': [{{'tick': 0, 'key': "
                                                       "'W'}}, {{'tick': 50, 'key': 'W', 'value': 0}}]",
                                                       row.rate));
        const auto speed = [&](int tick) { return at(trace.at(tick), "velocity/0").number(); };
        const auto x = [&](int tick) { return at(trace.at(tick), "position/0").number(); };
        const double top = row.isTemplate ? 500 : 600;
        EXPECT_LT(speed(row.ticksToTop - 2), top - 1);
        EXPECT_NEAR(speed(row.ticksToTop - 1), top, 1e-9);
        EXPECT_NEAR(x(row.ticksToTop - 1), row.toTop, 0.005);
        EXPECT_GT(speed(48 + row.ticksToStop), 0);
        EXPECT_EQ(speed(49 + row.ticksToStop), 0);
        EXPECT_NEAR(x(99) - x(49), row.toStop, 0.005);
    }
}

TEST(Cli, PlayGivesEveryTransitionOfTheEventTable) {
    const TempFolder folder("empty");
    folder.write(
        "A.json",
        json("{'type': 'inputAction', 'triggers': [{'type': 'pressed'}, {'type': 'hold', 'holdTimeThreshold': 0.4}]}"));
    folder.write("B.json", json("{'type': 'inputAction', 'triggers': [{'type': 'hold'}]}"));
    const auto trace =
        traceOf(folder, "'tickRate': 10, 'ticks': 7, 'events': [{'tick': 0, 'action': 'A'}, {'tick': 0, 'action': 'B'},"
                        "{'tick': 2, 'action': 'B', 'value': 0}, {'tick': 5, 'action': 'A', 'value': false}]");
    const auto eventsOf = [&](const std::string& action) {
        Json::Array events;
        for (const Json& line : trace)
            events.push_back(at(line, "actions/" + action + "/events"));
        return Json(events);
    };
    EXPECT_EQ(
        eventsOf("A"),
        tree(
            "[['started', 'triggered'], ['ongoing'], ['ongoing'], ['triggered'], ['triggered'], ['completed'], null]"));
    EXPECT_EQ(eventsOf("B"), tree("[['started'], ['ongoing'], ['canceled'], null, null, null, null]"));
}

TEST(Cli, PlayAppliesContextsPausesAndPlayers) {
    const TempFolder folder("starter");
    const auto trace = traceOf(
        folder,
        "'players': [{'position': [5, 6, 0], 'yaw': 90}, {'position': [900, 0, 0]}], 'events': [{'tick': 0, 'key': "
        "'W'},"
        "{'tick': 1, 'paused': true}, {'tick': 2, 'paused': false}, {'tick': 3, 'removeContext': 'imc_default'}]");
    ASSERT_EQ(trace.size(), 4U);
    EXPECT_NEAR(at(trace[0], "position/1").number(), 6.57, 0.005);
    EXPECT_EQ(at(trace[1], "position"), at(trace[0], "position"));
    EXPECT_EQ(at(trace[2], "actions/IA_Move/events"), tree("['started', 'triggered']"));
    EXPECT_EQ(at(trace[3], "contexts"), tree("[]"));
    EXPECT_EQ(*pointer::find(trace[3], "/players/1/velocity"), tree("[0, 0, 0]"));
}

TEST(Cli, TwoRunsGiveIdenticalTracesByNameOrByPath) {
    const TempFolder folder("frontier");
    const Outcome first = stirrup({"play", folder.name(), "WalkTurnJump"});
    EXPECT_EQ(std::ranges::count(first.results, '\n'), 200);
    EXPECT_EQ(stirrup({"play", folder.name(), folder.name() + "/takes/WalkTurnJump.json"}).results, first.results);
}

TEST(Cli, PlayRefusesOnlyWhenAnAssetThatItNeedsIsBroken) {
    const TempFolder folder("frontier");
    folder.write("Unrelated.json", "{");
    EXPECT_EQ(stirrup({"play", folder.name(), "WalkTurnJump"}).status, 0);
    folder.write("input/IA_Jump.json", "{");
    const Outcome refused = stirrup({"play", folder.name(), "WalkTurnJump"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(refused.results, "");
    EXPECT_THAT(stirrup({"play", folder.name(), "WalkTurnJmp"}).messages, HasSubstr("Did you mean \"WalkTurnJump\"?"));
}

TEST(Cli, ABadTakeGetsALocatedMessage) {
    const TempFolder folder("starter");
    for (const auto& [fields, message] : std::vector<std::pair<std::string, std::string>>{
             {"'tickRate': 5", "from 10 to 1000"},
             {"'ticks': 10000001", "from 0 to 10000000"},
             {"'events': [{'tick': 0, 'player': 1, 'key': 'W'}]", "the last player is 0"},
             {"'events': [{'tick': 0}]", "exactly one of"},
             {"'events': [{'tick': 3, 'key': 'W'}, {'tick': 1, 'key': 'A'}]", "before the one above it"},
             {"'ticks': 5, 'expect': [{'tick': 5, 'path': '/tick', 'equals': 5}]", "cannot be checked"},
             {"'expect': [{'tick': 0, 'path': '/tick'}]", "compares with nothing"}}) {
        folder.write("Take.json", json("{'type': 'take',\n" + fields + "}"));
        EXPECT_THAT(stirrup({"play", folder.name(), "Take"}).messages,
                    testing::AllOf(HasSubstr("Take.json:2: "), HasSubstr(message)));
    }
}

TEST(Cli, TestNamesTheTickAndBothValuesOnAMiss) {
    const TempFolder folder("starter");
    folder.write(
        "Take.json",
        json("{'type': 'take', 'expect': [{'tick': 3, 'path': '/players/0/actions/ia_jump/state', 'equals': 'none'},\n"
             "{'tick': 4, 'path': '/players/0/position/0', 'near': 480, 'within': 1},\n"
             "{'tick': 4, 'path': '/players/0/mdoe', 'equals': 'walking'}]}"));
    const Outcome outcome = stirrup({"test", folder.name(), "--junit", folder.name() + "/junit.xml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.results,
              "FAILED  Take\n"
              "Take.json:2: error: at tick 4, /players/0/position/0 is 0, but should be within 1 of 480.\n"
              "Take.json:3: error: at tick 4, /players/0/mdoe is not in the trace, but should be \"walking\". Did you "
              "mean \"mode\"?\n"
              "0 passed, 1 failed\n");
    EXPECT_THAT(folder.read("junit.xml"), HasSubstr("tests=\"1\" failures=\"1\""));
}

TEST(Cli, LookupPrintsTheRowOrNull) {
    const TempFolder folder("empty");
    folder.write("DT.json",
                 json("{'type': 'conditionTable', 'inputs': [{'name': 'angle', 'kind': 'number', 'max': 90}],"
                      "'rows': [{'name': 'Steep', 'when': {'angle': {'from': 25, 'below': 91}}, 'section': 'S'}]}"));
    EXPECT_EQ(parseJson(stirrup({"lookup", folder.name(), "dt", "Angle=500"}).results).tree,
              tree("{'row': 'Steep', 'montage': null, 'section': 'S', 'transitionTime': 0.2}"));
    EXPECT_THAT(stirrup({"lookup", folder.name(), "DT", "angle=24.999999"}).results, HasSubstr(R"("row": null)"));
    for (const char* value : {"angel=1", "angle", "angle=steep", "ground=flat"})
        EXPECT_EQ(stirrup({"lookup", folder.name(), "DT", value}).status, 2) << value;
    EXPECT_THAT(stirrup({"check", folder.name(), "--json"}).results, HasSubstr(R"("example": {"angle": 0})"));
}

TEST(Cli, TablesGoOutAsCsvAndComeBackTheSameButNeverOverAnother) {
    const TempFolder sample("frontier");
    const TempFolder other;
    ASSERT_EQ(stirrup({"export", sample.name(), "--to", "csv", "--out", sample.name() + "/csv"}).status, 0);
    ASSERT_EQ(stirrup({"import", sample.name() + "/csv", other.name()}).status, 0);
    EXPECT_EQ(other.read("tables/DT_Dismount.json"), sample.read("tables/DT_Dismount.json"));
    EXPECT_TRUE(other.has("project.json"));
    EXPECT_EQ(stirrup({"import", sample.name() + "/csv", other.name() + "/tables"}).status, 2);

    sample.write("DT_Landing.csv", "name,section\nOnly,S\n");
    EXPECT_THAT(stirrup({"import", sample.name() + "/DT_Landing.csv", other.name()}).messages, HasSubstr("--replace"));
    EXPECT_EQ(other.read("tables/DT_Landing.json"), sample.read("tables/DT_Landing.json"));
    EXPECT_EQ(stirrup({"import", sample.name() + "/DT_Landing.csv", other.name(), "--replace"}).status, 0);
    EXPECT_THAT(other.read("tables/DT_Landing.json"), HasSubstr("Only"));
}

TEST(Cli, ScatterPrintsALineForEachBoxAndTestHoldsAPinnedShare) {
    const TempFolder folder("frontier");
    const auto scatter = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"scatter", folder.name(), "AD_Supply", "--runs", "3"});
        return stirrup(options);
    };
    EXPECT_EQ(std::ranges::count(scatter({}).results, '\n'), 12);
    EXPECT_EQ(scatter({}).results, scatter({"--seed", "1"}).results);
    EXPECT_NE(scatter({}).results, scatter({"--seed", "2"}).results);
    EXPECT_THAT(scatter({"--level", "Yard"}).results, HasSubstr(R"("run": 2, "regions": ["DropSite"])"));
    EXPECT_EQ(scatter({"--level", "Yrad"}).status, 2);

    folder.write("combat/AD_Supply.json",
                 json("{'type': 'airDrop', 'expect': {'region': 'DropSite', 'atLeast': 0.95}}"));
    EXPECT_THAT(stirrup({"test", folder.name()}).results, HasSubstr("FAILED  AD_Supply"));
}

TEST(Cli, TheReferencePageIsCurrent) {
    EXPECT_TRUE(stirrup({"reference"}).results == readFile(STIRRUP_SOURCE_DIR "/docs/reference.md", SIZE_MAX))
        << "Run ./dev docs";
}

} // namespace
} // namespace stirrup::test
