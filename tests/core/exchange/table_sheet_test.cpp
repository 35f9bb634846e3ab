#include "core/assets/json_writer.h"
#include "core/exchange/sheets/table_import.h"
#include "core/tables/cell.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/property.h"
#include "tests/support/random_table.h"

namespace stirrup::test {

namespace {

const std::string cleanSheet = "name,direction,movement,slopeAngle,wounded,montage,section,transitionTime\n"
                               "Roll,left,running | galloping,0 to <12.5,true,AM,RollLeft,0.15\n"
                               "Step,,,,,AM,Step,0.3\n";

SheetTable read(const std::string& sheet, const Game& game = {}) {
    return importTable(sheet, game.project, "DT.json");
}

std::string written(const std::string& sheet) {
    const SheetTable table = read(sheet);
    return table.tree.isNull() ? toText(table.diagnostics.at(0)) : writeJson(table.tree);
}

TEST(TableSheet, GuessesTheColumnsOfAPlainSheet) {
    const Json table = read(cleanSheet).tree;
    EXPECT_EQ(table["inputs"].items().at(1)["values"], tree("['standing', 'walking', 'running', 'galloping']"));
    EXPECT_EQ(table["inputs"].items().at(3), tree("{'name': 'wounded', 'kind': 'bool'}"));
    EXPECT_EQ(table["rows"].items().at(0),
              tree("{'name': 'Roll', 'when': {'direction': 'left', 'movement': ['running', 'galloping'], 'slopeAngle': "
                   "{'from': 0, 'below': 12.5}, 'wounded': true}, 'montage': 'AM', 'section': 'RollLeft', "
                   "'transitionTime': 0.15}"));
}

TEST(TableSheet, ASheetAsPeopleSaveItGivesTheSameTable) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : cleanSheet)
        utf16 += {c == ',' ? '\t' : c, '\0'};
    for (const std::string& sheet : std::vector<std::string>{
             utf16,
             "\xEF\xBB\xBF"
             "Dismounts, v2;;;;;;;\r\n;;;;;;;\r\nName;DIRECTION;Movement;Slope "
             "Angle;wounded;Montage;Section;Transition Time (s)\r\n"
             "Roll;LEFT;Running, "
             "Galloping;0-12,5;WAHR;AM;RollLeft;0,15\r\n;;;;;;;\r\n\r\nStep;*;any;-;;AM;Step;0,3\r\n",
             "sep=,\r,name,direction,movement,slopeAngle,wounded,montage,section,transitionTime,,\r"
             ", Roll , \"left\",\"running,galloping\",\"0..12,5\",yes,AM,RollLeft,\"0,15\",,\r,Step,,,,,AM,Step,.3",
             "---,Direction,Movement,SlopeAngleFrom,SlopeAngleBelow,wounded,AnimMontage,SectionName,TransitionTime\n"
             "Roll,\"EDirection::Left\",\"(Running,Galloping)\",\"0.000000\",\"12.500000\",\"True\",\"AnimMontage'/"
             "Game/A/AM.AM'\",\"RollLeft\",\"0.150000\"\n"
             "Step,\"\",\"\",\"\",\"\",\"\",\"/Game/A/AM.AM\",\"Step\",\"0.300000\"\n"})
        EXPECT_EQ(written(sheet), written(cleanSheet));
}

TEST(TableSheet, ReadsHowARowIsMirroredAndHowFastItPlays) {
    EXPECT_EQ(read("name,direction,Mirrored,Mirror By,Play Rate\nA,any,yes,direction,1.5").tree["rows"],
              tree("[{'name': 'A', 'mirrored': true, 'mirrorBy': 'direction', 'playRate': 1.5}]"));
}

TEST(TableSheet, MontagesAndSectionsGetTheProjectsSpelling) {
    Game game;
    game.asset("AM", "montage", "'sections': [{'name': 'RollLeft', 'clip': 'Roll'}]");
    EXPECT_EQ(read("montage,section\nam,ROLL LEFT", game).tree["rows"],
              tree("[{'montage': 'AM', 'section': 'RollLeft'}]"));
}

TEST(TableSheet, AnAmbiguousSheetIsRefusedByItsCell) {
    const std::string header = "name,slopeAngle,section,transitionTime\n";
    for (const auto& [sheet, message] : std::vector<std::pair<std::string, std::string>>{
             {header + "A,\"< 1,500\",S,0.2", ":2: error: cell B2: \"1,500\" could be 1500"},
             {header + "A,< 5,S,0,15", "cell E2"},
             {"name,transitionTime,controlReturnTime\nA,0,15,", "cell B2: 0,15 could be"},
             {header + "\nA,5-May,S,1", "cell B3"},
             {header + "A,25,S,1", "cell B2"},
             {header + "A,< 5,S,-1", "cell D2"},
             {header + "Steep ones\nA,< 5,S,1", "cell A2"},
             {"name,section,Section\nA,B,C", "cell C1: cell B1"},
             {"name,secton\nA,B", "Did you mean \"section\"?"},
             {header + "A,\"< 5,S,1", "never ends"},
             {"name,transitionTime,note\nA,0,25", "cell B2"},
             {"name;slopeAngle\nA;< 1.000", "cell B2"},
             {"name,direction\nA,left\nB,rihgt", "Did you mean \"right\"?"},
             {"speed, ground", "no rows"},
             {"a,b\n1,2", "no row near the top"},
             {"PK\x03\x04", "workbook"}})
        EXPECT_THAT(written(sheet), HasSubstr(message));
}

TEST(TableSheet, ANumberColumnBeginsAtZeroUnlessItMayBeNegative) {
    const auto minimumOf = [](const std::string& first, const std::string& second) {
        return Json(
            read("name,load,section\nA," + first + ",S\nB," + second + ",S").tree["inputs"].items().at(0)["min"]);
    };
    EXPECT_EQ(minimumOf("0 to <25", ">= 25"), Json(0));
    EXPECT_TRUE(minimumOf(">= 25", "-10 to <25").isNull());
    EXPECT_TRUE(minimumOf("0 to <25,S\n(fallback),", ">= 25").isNull());
    EXPECT_EQ(minimumOf("10 to <25", ">= 25"), Json(0));
    EXPECT_TRUE(minimumOf("< 0", "0 to <25").isNull());
    EXPECT_TRUE(minimumOf(">= 0", "any").isNull());
}

TEST(TableSheet, APlainSheetKeepsTheColumnsAndFallbackOfTheTableThatItReplaces) {
    Game game;
    game.asset("DT", "conditionTable",
               "'inputs': [{'name': 'load', 'kind': 'enum', 'values': ['Light', 'Heavy'], 'source': 'toggle'}], "
               "'rows': [{'name': 'Old'}], 'fallback': {'note': 'kept'}");
    const Json table = read("LOAD\tname\nheavy\tNew", game).tree;
    EXPECT_EQ(table["inputs"], game.project.named("DT")->canonical.tree["inputs"]);
    EXPECT_EQ(table["rows"], tree("[{'name': 'New', 'when': {'load': 'Heavy'}}]"));
    EXPECT_EQ(table["fallback"], tree("{'note': 'kept'}"));
    EXPECT_THAT(read("name,load\nA,heavi", game).diagnostics.at(0).message, HasSubstr("Did you mean \"Heavy\"?"));
}

TEST(TableSheet, TheRoundTripLosesNothingAndWritesNoFormula) {
    Game game;
    game.action("IA_Aim").asset("DT", "conditionTable", R"(
        'description': ' two\nlines, \"é\" ', 'studio': {'id': 7},
        'inputs': [{'name': 'aim', 'kind': 'bool', 'source': 'action', 'action': 'IA_Aim', 'tint': 1},
                   {'name': 'row', 'kind': 'enum', 'values': ['a, b', 'any', '=1', 'None']},
                   {'name': 'depth', 'kind': 'number', 'min': -5.125}],
        'outputs': [{'name': 'sound'}, {'name': 'cost', 'kind': 'number'}, {'name': 'loud', 'kind': 'bool'},
                    {'name': 'hand', 'kind': 'enum', 'values': ['x, y']}],
        'impossible': [{'aim': true, 'row': 'any'}],
        'rows': [{'name': '(fallback)', 'when': {'row': 'a, b', 'depth': {'from': -2, 'below': 1.125}}, 'note': '=SUM(A1)', 'mine': [1],
                  'outputs': {'sound': '@x;y', 'cost': -3, 'loud': false, 'hand': 'x, y'}},
                 {'when': {'row': ['any', '=1']}, 'section': 'None', 'controlReturnTime': 0}, {}],
        'fallback': {})");
    const Asset& asset = *game.project.named("DT");
    ASSERT_FALSE(asset.hasErrors()) << game.problems();
    const std::string csv = writeTableCsv(asset.canonical.tree);
    EXPECT_THAT(csv, HasSubstr(",'=SUM(A1),"));
    EXPECT_THAT(csv, HasSubstr(",'-2 to <1.125,"));
    for (const std::string& sheet : {csv, writeTableCells(asset.canonical.tree)})
        EXPECT_EQ(writeJson(importTable(sheet, game.project, "Other.json").tree), writeJson(asset.canonical.tree));
}

TEST(TableSheet, RandomRowsSurviveTheRoundTrip) {
    checkProperty(150, [] {
        Random random(static_cast<unsigned>(anyInt(0, 1'000'000'000)));
        const ConditionTable table = randomTable(random, 8);
        Json::Array inputs;
        for (const TableInput& input : table.inputs)
            inputs.emplace_back(Json::Object{{"name", input.name},
                                             {"kind", choicesOf(input.kind)[static_cast<size_t>(input.kind)].name},
                                             {"values", Json::Array(input.values.begin(), input.values.end())},
                                             {"max", input.max ? Json(*input.max) : Json()}});
        Json::Array rows;
        for (const TableRow& row : table.rows) {
            Json when;
            for (const auto& [name, cell] : row.when)
                when.set(name, cell);
            rows.emplace_back(Json::Object{{"when", when}});
        }
        const Json original =
            Game()
                .project
                .compileAlone(assetFileFromTree(
                    "DT.json", Json::Object{{"type", "conditionTable"}, {"inputs", inputs}, {"rows", rows}}))
                .canonical.tree;
        RC_ASSERT(written(writeTableCsv(original)) == writeJson(original));
    });
}

} // namespace

} // namespace stirrup::test
