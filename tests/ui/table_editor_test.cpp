#include "app/studio/play_area.h"
#include "core/replay/interventions.h"
#include "editors/table/coverage_panel.h"
#include "editors/table/table_grid.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace stirrup::test {

namespace {

constexpr int sectionColumn = 9;

struct TableStudio : StudioDriver {
    TableGrid* grid;

    TableStudio() {
        clickRow("DT_Dismount");
        grid = qobject_cast<TableGrid*>(find("rows grid"));
    }
    void clickCell(int row, int column) {
        grid->scrollTo(grid->rows().index(row, column));
        click(grid->viewport(), grid->visualRect(grid->rows().index(row, column)).topLeft() + QPoint(8, 8));
    }
    void showTab(int index) {
        QTabBar* bar = qobject_cast<QTabWidget*>(find("table tabs"))->tabBar();
        click(bar, bar->tabRect(index).center());
    }
    const Json::Array& rows() const { return tree("DT_Dismount")["rows"].items(); }
    TableModel::Light light(int row, int column) const {
        return static_cast<TableModel::Light>(grid->rows().index(row, column).data(TableModel::lightRole).toInt());
    }
    QString text(const QString& label) { return qobject_cast<QLabel*>(find(label))->text(); }
};

TEST(TableEditor, ARowChangedInMidRideIsWhatTheNextDismountPlays) {
    TableStudio studio;
    const auto pad = studio.plugPad();
    const auto tapX = [&] {
        for (const bool isDown : {true, false}) {
            pad->setButton(SDL_CONTROLLER_BUTTON_X, isDown);
            studio.settle();
        }
    };
    studio.window->simulation().intervene([](World& world, const Definitions& definitions) {
        teleport(world, definitions, {200, -430, 0});
    });
    tapX();
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTX, -0.3);
    constexpr int stepOff = 8;
    studio.waitUntil("the row lights up", [&] { return studio.light(stepOff, 0) == TableModel::Light::chosen; });
    EXPECT_EQ(studio.light(6, 2), TableModel::Light::failing);
    EXPECT_EQ(studio.light(6, 1), TableModel::Light::none);

    studio.clickCell(stepOff, sectionColumn);
    studio.send("key Return");
    studio.type("Backflip");
    studio.send("key Return");
    const Player& player = studio.world().players.front();
    ASSERT_EQ(modeOf(player), "riding");
    tapX();
    const Section* section = player.animator.playing.in(studio.window->simulation().definitions().rules->montages);
    ASSERT_NE(section, nullptr);
    EXPECT_EQ(section->name(), "Backflip");
    EXPECT_EQ(studio.window->playArea().hud().notice(), "StepOff  →  Backflip");
}

TEST(TableEditor, WorksLikeASpreadsheet) {
    TableStudio studio;
    studio.clickCell(0, 2);
    studio.type("gal");
    studio.sendDuringStall("key Return Up shift+Down shift+Down ctrl+d");
    EXPECT_EQ(studio.rows()[2]["when"]["movement"], Json("galloping"));

    studio.send("key Right Right");
    studio.type("40-10");
    studio.send("key Return");
    EXPECT_THAT(studio.text("table message").toStdString(), HasSubstr("is empty"));

    studio.clickCell(0, 3);
    studio.send("key space");
    studio.click(studio.find("choose flat"));
    studio.click(studio.find("choose slope"));
    studio.send("key Escape");
    EXPECT_EQ(studio.rows()[0]["when"]["ground"], tree("['flat', 'slope']"));

    studio.send("key alt+Down ctrl+c");
    EXPECT_EQ(studio.rows()[1]["name"], Json("OverTheTail"));
    EXPECT_TRUE(QApplication::clipboard()->text().startsWith("OverTheTail\t\tgalloping\tflat | slope\t"));

    QApplication::clipboard()->setText("My table\n\nNAME;Direction;Transition Time\nOnly;LEFT;0,25\n");
    studio.send("key ctrl+v");
    EXPECT_EQ(Json(studio.rows()), tree("[{'name': 'Only', 'when': {'direction': 'left'}, 'transitionTime': 0.25}]"));
    studio.send("key ctrl+z");
    EXPECT_EQ(studio.rows().size(), 9U);
}

TEST(TableEditor, AClickOnAGapAddsTheRowThatClosesIt) {
    TableStudio studio;
    studio.clickCell(6, 0);
    studio.send("key ctrl+Delete");
    EXPECT_EQ(studio.text("table checks"), "Has gaps, no dead rows");
    studio.showTab(2);
    auto* coverage = qobject_cast<CoveragePanel*>(studio.find("coverage"));
    studio.waitUntil("it is mapped", [&] { return !coverage->map().squares.empty(); });
    EXPECT_TRUE(coverage->map().squares.at(3).gap);
    for (const int galloping : {3, 7}) {
        EXPECT_EQ(studio.text("table checks"), "Has gaps, no dead rows");
        studio.click(coverage, coverage->squareAt(galloping).center().toPoint());
    }
    EXPECT_EQ(studio.text("table checks"), "No gaps, no dead rows");
    EXPECT_EQ(studio.rows().back()["mirrorBy"], Json("direction"));
}

TEST(TableEditor, WhatIfChoosesARowAndPlaysIt) {
    TableStudio studio;
    studio.showTab(1);
    studio.pick("what if movement", "gallop");
    EXPECT_EQ(studio.light(6, 0), TableModel::Light::chosen);
    studio.click(studio.find("play answer"));
    EXPECT_EQ(studio.window->auditioner().audition().value().section, "Roll");
    studio.waitUntil("the game is back", [&] { return !studio.window->auditioner().audition(); });
}

TEST(MontageEditor, TheStripScrubsAndTheBarTrims) {
    StudioDriver studio;
    studio.clickRow("AM_Land");
    studio.drag(studio.find("sections strip"), {20, 0}, QPoint(2, 10));
    EXPECT_NEAR(studio.window->auditioner().audition().value().time, 0.2, 0.03);
    QWidget* bar = studio.find("clip bar");
    studio.drag(bar, {-(bar->width() - 10) / 2, 0}, QPoint(bar->width() - 5, 30));
    EXPECT_EQ(studio.tree("AM_Land")["sections"].items()[0]["end"], Json(0.2));
}

} // namespace

} // namespace stirrup::test
