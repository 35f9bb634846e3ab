// Sheets with units, notes, headings and further headers: the clean sheet's table, or a refusal that names the cell.
#include "core/exchange/sheets/table_import.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

SheetTable importedSheet(const std::string& sheet) {
    return importTable(sheet, Game().project, "DT.json");
}

std::string whyRefused(const std::string& sheet) {
    const SheetTable table = importedSheet(sheet);
    return table.tree.isNull() ? table.diagnostics.at(0).message : "it was not refused";
}

TEST(SheetUnits, AreConvertedFromTitlesAndFromCells) {
    const Json rows =
        tree("[{'name': 'A', 'when': {'fallSpeed': {'from': 110, 'below': 1000}}, 'transitionTime': 0.07}]");
    for (const char* sheet : {"name,fallSpeed,transitionTime\nA,110 to <1000,0.07",
                              "name,Fall Speed (cm/s),Transition Time (sec)\nA,110 to <1000,0.07",
                              "name,fallSpeed (m/s),transitionTime [ms]\nA,1.1 to <10,70",
                              "name;fall_speed km/h;transition_time_ms\nA;3,96 to <36;70",
                              "name,fallSpeed (in m/s),TransitionTimeMs\nA,1.1-10,70",
                              "name,fallSpeed,transitionTime\nA,1.1 to <10 m/s,70 ms",
                              "name,fallSpeed (m/s),transitionTime (ms)\nA,110 cm/s to <10,0.07 s",
                              "name,fallSpeedFrom (m/s),fallSpeedBelow (m/s),transitionTime\nA,1.1,10,0.07"})
        EXPECT_EQ(importedSheet(sheet).tree["rows"], rows) << sheet << "\n" << whyRefused(sheet);
}

TEST(SheetUnits, AColumnOfYourOwnKeepsTheUnitInItsName) {
    EXPECT_EQ(importedSheet("name,section,Height (m)\nA,S,2\nB,S,50 cm").tree["rows"].items().at(1)["outputs"],
              tree("{'Height (m)': 0.5}"));
}

TEST(SheetUnits, OneThatCannotBeConvertedIsRefusedByItsCell) {
    EXPECT_THAT(whyRefused("name,transitionTime (frames)\nA,6"), HasSubstr("cell B1: \"frames\" is no unit"));
    EXPECT_THAT(whyRefused("name,slopeAngle (%),section\nA,< 20,S"), HasSubstr("cell B1"));
    EXPECT_THAT(whyRefused("name,fallSpeed,section\nA,< 20 ms,S"), HasSubstr("cell B2"));
    EXPECT_THAT(whyRefused("name,depth,section\nA,< 2 m,S"), HasSubstr("cell B2"));
    EXPECT_THAT(whyRefused("name,speedFrom (m/s),speedBelow (km/h),section\nA,1,9,S"), HasSubstr("cell C1"));
}

TEST(SheetLines, WholeNumbersInTwoColumnsAreARange) {
    for (const char* row : {"A,0,25,S", "A,\"0\",\"25\",S"})
        EXPECT_EQ(importedSheet(std::string("name,slopeAngleFrom,slopeAngleBelow,section\n") + row).tree["rows"],
                  tree("[{'name': 'A', 'when': {'slopeAngle': {'from': 0, 'below': 25}}, 'section': 'S'}]"));
}

TEST(SheetLines, ATitleOrANoteIsNoRowAndIsNamed) {
    const std::string header = "name,speed,section,note\n";
    const SheetTable plain = importedSheet(header + "Slow,< 5,S,\nFast,>= 5,F,");
    ASSERT_EQ(plain.tree["rows"].items().size(), 2U);
    EXPECT_FALSE(plain.leavesLinesOut());
    for (const std::string& sheet :
         {header + "Slow,< 5,S,\n,,,Quick ones\nFast,>= 5,F,", "Quick ones\n" + header + "Slow,< 5,S,\nFast,>= 5,F,"}) {
        const SheetTable table = importedSheet(sheet);
        EXPECT_EQ(table.tree, plain.tree);
        EXPECT_TRUE(table.leavesLinesOut());
        EXPECT_THAT(table.diagnostics.back().message, HasSubstr("\"Quick ones\""));
    }
}

TEST(SheetLines, WhatCouldBeARowIsNeverDroppedOrInvented) {
    const std::string narrow = "name,speed,section\nSlow,< 5,S\n";
    const std::string wide = "name,speed,ground,section\nFast,>= 5,flat,F\n";
    EXPECT_THAT(whyRefused(narrow + "\n" + wide), HasSubstr("cell A4: this is a second header"));
    EXPECT_THAT(whyRefused(wide + narrow), HasSubstr("cell A3: this is a second header"));
    EXPECT_THAT(whyRefused("Crawl,< 1,C\n" + narrow), HasSubstr("cell A1: \"Crawl\" could be a row"));
    EXPECT_THAT(whyRefused("name,speed,section,note\nOn foot,,,see the wiki\nSlow,< 5,S,"), HasSubstr("cell A2"));
    EXPECT_THAT(whyRefused("name,speed,section\n,,On foot\nSlow,< 5,S"), HasSubstr("cell C2"));
    for (const std::string sum : {"Total", "TOTALS:", "Average", "Gesamt"})
        EXPECT_THAT(whyRefused("name,speed,transitionTime\nSlow,< 5,1.5\n" + sum + ",,1.5"), HasSubstr("cell A3"));
    EXPECT_EQ(importedSheet("name,speed,transitionTime\nSlow,< 5,1.5\nOtherwise,,1").tree["rows"].items().size(), 2U);
    for (const std::string line :
         {",ask Bob about stairs,", "Note:,values are provisional,", "B,not flat,S", "B,#REF!,S", "B,slope,#N/A"})
        EXPECT_THAT(whyRefused("name,ground,section\nA,flat,S\n" + line),
                    testing::AnyOf(HasSubstr("cell A3"), HasSubstr("cell B3"), HasSubstr("cell C3")))
            << line;
    EXPECT_EQ(importedSheet("name,speed,section\nIdle,any,\nSlow,< 5,S").tree["rows"].items().size(), 2U);
}

TEST(SheetLines, ColumnsOfNotesBecomeTheRowsNoteAndNoOutput) {
    const Json table = importedSheet("name,speed,section,Designer notes,TODO,Remarks\nA,< 5,S,slow,,fix it").tree;
    EXPECT_EQ(table["rows"].items().at(0)["note"], Json("slow; fix it"));
    EXPECT_FALSE(table.find("outputs"));
}

TEST(SheetLines, ARangeReadsTheSameHoweverItsDotsAndDegreesAreTyped) {
    for (const std::string range : {"5..25", "5...25", "5…25", "5º to <25º", "５～２５"})
        EXPECT_EQ(importedSheet("name,slopeAngle,section\nA," + range + ",S").tree["rows"],
                  tree("[{'name': 'A', 'when': {'slopeAngle': {'from': 5, 'below': 25}}, 'section': 'S'}]"))
            << range;
    EXPECT_THAT(whyRefused("name,speed,section\nA,< 10²,S"), HasSubstr("cell B2"));
}

TEST(SheetLimits, EmptyCellsCount) {
    EXPECT_THAT(whyRefused(std::string(5000, ',')), HasSubstr("at most 1,000 columns"));
    EXPECT_THAT(whyRefused("name,section" + std::string(900, ',') + std::string(6000, '\n')),
                HasSubstr("at most 5 million cells"));
}

} // namespace

} // namespace stirrup::test
