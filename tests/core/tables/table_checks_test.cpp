#include "core/tables/cell_text.h"
#include "core/tables/coverage.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include <fmt/format.h>

namespace stirrup::test {

namespace {

const std::string inputs = "'inputs': [{'name': 'direction', 'kind': 'enum', 'values': ['left', 'right']}, {'name': "
                           "'slopeAngle', 'kind': 'number', 'min': 0, 'max': 90}], ";

Diagnostics problemsOf(const std::string& fields) {
    Game game;
    game.asset("AM", "montage", "'sections': [{'name': 'RollLeft', 'clip': 'Roll'}]")
        .asset("DT", "conditionTable", inputs + fields);
    return game.project.diagnostics();
}

TEST(TableChecks, ASlipIsLocatedAndGetsTheNearestName) {
    for (const auto& [row, pointer, message] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"'when': {'directon': 'left'}", "/rows/0/when/directon", "Did you mean \"direction\"?"},
             {"'when': {'direction': 'lfet'}", "/rows/0/when/direction", "Did you mean \"left\"?"},
             {"'when': {'direction': []}", "/rows/0/when/direction", "matches nothing"},
             {"'when': {'slopeAngle': {'from': 30, 'below': 30}}", "/rows/0/when/slopeAngle", "is empty"},
             {"'montage': 'AM', 'section': 'RolLeft'", "/rows/0/section", "Did you mean \"RollLeft\"?"}}) {
        const Diagnostics problems = problemsOf("'rows': [{" + row + "}]");
        ASSERT_EQ(problems.size(), 1U) << row;
        EXPECT_EQ(problems[0].pointer, pointer);
        EXPECT_THAT(problems[0].message, HasSubstr(message));
    }
}

TEST(TableChecks, AGapCarriesAnExampleAndIsOnlyInfoWithAFallback) {
    const std::string rows = "'rows': [{'when': {'direction': 'left'}}, {'when': {'slopeAngle': {'below': 90}}}]";
    const Diagnostics problems = problemsOf(rows);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].severity, Severity::warning);
    EXPECT_EQ(Json(problems[0].details), tree("{'example': {'direction': 'right', 'slopeAngle': 90}, "
                                              "'when': {'direction': 'right', 'slopeAngle': {'from': 90}}}"));
    EXPECT_EQ(problemsOf(rows + ", 'fallback': {}").at(0).severity, Severity::info);
    EXPECT_TRUE(problemsOf(rows + ", 'impossible': [{'slopeAngle': {'from': 90}}]").empty());
}

TEST(TableChecks, EarlierRowsTogetherKillARow) {
    const Diagnostics problems = problemsOf("'rows': [{'when': {'direction': 'left'}}, {'when': {'direction': "
                                            "'right'}}, {'name': 'Steep', 'when': {'slopeAngle': {'from': 40}}}]");
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].code, "table-dead-row");
    EXPECT_EQ(Json(problems[0].details), tree("{'row': 'Steep'}"));
}

TEST(TableChecks, ALargeTableIsLeftForALongCheckWhichSaysIfItStops) {
    std::string rows;
    for (int i = 0; i < 400; ++i)
        rows += fmt::format("{{'when': {{'slopeAngle': {{'from': {}, 'below': {}}}}}}},", i / 8.0, (i + 1) / 8.0);
    Game game;
    game.asset("DT", "conditionTable", inputs + "'rows': [" + rows + "]");
    EXPECT_EQ(game.problems(), "");
    const LongCheck check = game.project.longChecks().at(0);
    EXPECT_EQ(describeCoverage(*check.table, measureCoverage(*check.table, 100)).back().code, "table-unchecked");
    EXPECT_TRUE(game.project.finish(check, check.run()));
    EXPECT_THAT(game.problems(), HasSubstr("slopeAngle is at least 50"));
    game.asset("DT", "conditionTable", inputs + "'rows': [{}]");
    EXPECT_FALSE(game.project.finish(check, check.run()));
}

TEST(CellText, RangesAreReadAsPeopleTypeThem) {
    const TableInput angle{"angle", InputKind::number};
    for (const char* text : {"0 to <25.5", "0..25,5", "0-25.5", "[0, 25.5)", "0° – 25.5°", "FROM 0 BELOW 25.5",
                             "(From=0.000000,Below=25.500000)",
                             "(LowerBound=(Type=Inclusive),UpperBound=(Type=Exclusive,Value=25.500000))"})
        EXPECT_EQ(cellText(parseCellText(text, angle), angle), "0 to <25.5") << text;
    EXPECT_EQ(cellText(parseCellText("-10--5", angle), angle), "-10 to <-5");
    EXPECT_EQ(cellText(parseCellText("25+", angle), angle), ">= 25");
    for (const char* text : {"25", "<= 25", "> 25", "25-5", "< 1,500", "5-May"})
        EXPECT_THROW(parseCellText(text, angle), BadCell) << text;
}

} // namespace

} // namespace stirrup::test
