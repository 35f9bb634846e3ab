#include "editors/document/document.h"
#include "editors/table/table_rows.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace stirrup::test {

namespace {

Json edited(const std::function<void(TableRows&)>& apply) {
    Json table = tree("{'inputs': [{'name': 'side', 'kind': 'enum', 'values': ['left', 'right']}], 'rows': [{'name': "
                      "'A', 'when': {'side': 'left'}}, {'name': 'B'}, {'name': 'C'}]}");
    TableRows rows(table, TablePart::rows);
    apply(rows);
    rows.storeIn(table);
    return table;
}

std::string namesOf(const Json& table) {
    std::string names;
    for (const Json& row : table["rows"].items())
        names += row["name"].text();
    return names;
}

TEST(TableRows, MovesDuplicatesAndRemovesSeveralAtOnce) {
    EXPECT_EQ(namesOf(edited([](TableRows& rows) { EXPECT_EQ(rows.move(std::array{0, 1}, 3), 1); })), "CAB");
    EXPECT_EQ(namesOf(edited([](TableRows& rows) { EXPECT_EQ(rows.move(std::array{2}, -1), 0); })), "CAB");
    EXPECT_EQ(namesOf(edited([](TableRows& rows) { rows.duplicate(std::array{0, 1}); })), "ABA2B2C");
    EXPECT_EQ(namesOf(edited([](TableRows& rows) { rows.remove(std::array{0, 2}); })), "B");
}

TEST(TableRows, FillsDown) {
    const Json table = edited([](TableRows& rows) {
        rows.fillDown(std::array{GridCell{0, 1}, GridCell{1, 1}, GridCell{2, 1}});
    });
    EXPECT_EQ(table["rows"].items()[2]["when"], tree("{'side': 'left'}"));
}

TEST(TableRows, APasteAddsRowsSkipsBlankOnesAndReadsDecimalCommas) {
    const Json table = edited([](TableRows& rows) {
        rows.paste("X\tRIGHT\t\t\t0,5\r\n\t\t\t\t\r\n\r\nY\t\t\t\t1,125\r\n", std::array{GridCell{2, 0}});
    });
    EXPECT_EQ(namesOf(table), "ABXY");
    EXPECT_EQ(table["rows"].items()[2]["when"], tree("{'side': 'right'}"));
    EXPECT_EQ(table["rows"].items().back()["transitionTime"], Json(1.125));
}

TEST(TableRows, ABadPasteNamesItsCell) {
    EXPECT_THAT([] { edited([](TableRows& rows) {
                         rows.paste("left\nrihgt", std::array{GridCell{0, 1}});
                     }); },
                testing::ThrowsMessage<BadCell>(HasSubstr("row 2, side: \"rihgt\"")));
}

TEST(TableRows, APasteConvertsUnitsAndMakesNoRowOfANote) {
    const Json table = edited([](TableRows& rows) { rows.paste("50 ms\n1.5 s", std::array{GridCell{0, 4}}); });
    EXPECT_EQ(table["rows"].items()[0]["transitionTime"], Json(0.05));
    for (const int row : {0, 3})
        EXPECT_THAT(
            [&] {
                edited([&](TableRows& rows) {
                    rows.paste("X\tleft\n\t\t\t\t\t\t\t\t\tSteep ones", std::array{GridCell{row, 0}});
                });
            },
            testing::ThrowsMessage<BadCell>(HasSubstr("pasted row 2 has only a note")));
    const Json noted = edited([](TableRows& rows) { rows.paste("one\ntwo", std::array{GridCell{0, 9}}); });
    EXPECT_EQ(noted["rows"].items()[1]["note"], Json("two"));
}

TEST(NameChanges, RowsFollowARenamedInputValueOrSection) {
    const TempFolder folder("frontier");
    Document document(folder.path());
    const std::string table = "tables/DT_Dismount.json";
    document.set(table, "/inputs/0/name", "side");
    document.set(table, "/inputs/0/source", "toggle");
    document.set(table, "/inputs/6/values", tree("['normal', 'mounted', 'nearObject', 'fight']"));
    document.set(table, "/inputs/6/source", "toggle");
    document.set("animation/AM_Dismount.json", "/sections/7/name", "Duck");
    EXPECT_EQ(document.project().diagnostics(), Diagnostics{});
    const Json& row = document.project().atPath(table)->canonical.tree["rows"].items()[1];
    EXPECT_EQ(row["when"]["context"], Json("fight"));
    EXPECT_EQ(row["mirrorBy"], Json("side"));
    EXPECT_EQ(row["section"], Json("Duck"));
}

TEST(NameChanges, ARemovedInputTakesItsCellsAndImpossiblePatternsAlong) {
    const TempFolder folder("frontier");
    Document document(folder.path());
    document.set("tables/DT_Dismount.json", "/inputs/3", {});
    const Asset& table = *document.project().named("DT_Dismount");
    EXPECT_FALSE(table.hasErrors());
    EXPECT_EQ(table.canonical.tree["impossible"].items().size(), 3U);
}

} // namespace

} // namespace stirrup::test
