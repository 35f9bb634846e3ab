#include "app/studio/play_area.h"
#include "editors/character/feel_panel.h"
#include "editors/combat/scatter_panel.h"
#include "editors/timeline/leeway_panel.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QSlider>
#include <QTextDocumentFragment>

namespace stirrup::test {
namespace {

/// Types over the figure that the dialog has opened on, and waits for it to be applied.
void typeWanted(StudioDriver& studio, const QString& value) {
    studio.waitUntil("the dialog has the keys", [] {
        return QApplication::focusWidget() && QApplication::focusWidget()->objectName().startsWith("want ");
    });
    studio.type(value);
    studio.send("key Return");
    studio.waitUntil("it is applied", [] { return !QApplication::activeModalWidget(); });
}

TEST(TypingOver, AJumpHeightAndThenItsAirTimeKeepsBothAndIsOneUndoStep) {
    StudioDriver studio;
    studio.clickRow("Hero");
    auto* panel = qobject_cast<FeelPanel*>(studio.find("feel"));
    studio.click(studio.find("figure Jump height"));
    typeWanted(studio, "120");
    EXPECT_EQ(studio.tree("Hero")["jumpZVelocity"], Json(485));
    studio.click(studio.find("figure Air time"));
    typeWanted(studio, "0.55");
    EXPECT_NEAR(panel->feel().jump.value().height, 120, 0.12);
    EXPECT_NEAR(panel->feel().jump.value().airTime, 0.55, 0.001);
    studio.window->document().undoStack().undo();
    EXPECT_EQ(studio.tree("Hero")["jumpZVelocity"], Json(485));
    EXPECT_TRUE(studio.tree("Hero")["gravityScale"].isNull());
}

TEST(TypingOver, WhatCannotBeMetStaysOpenAndSaysWhy) {
    StudioDriver studio;
    studio.clickRow("Rifle");
    studio.click(studio.find("figure Rounds to kill"));
    studio.click(studio.find("solve pins"));
    studio.enter("want Rifle/kill.rounds@1000", "2.5");
    studio.waitUntil("it has searched", [&] { return studio.textOf("solve verdict").starts_with("That cannot"); });
    EXPECT_THAT(studio.textOf("solve verdict"), HasSubstr("in steps"));
    EXPECT_FALSE(studio.window->document().undoStack().canUndo());
    studio.enter("want Rifle/kill.rounds@1000", "4");
    studio.waitUntil("it is applied", [] { return !QApplication::activeModalWidget(); });
    EXPECT_EQ(studio.tree("Rifle")["damage"], Json(25));
    EXPECT_EQ(studio.tree("Rifle")["expect"],
              tree("[{'figure': 'kill.rounds', 'atLeast': 3.96, 'atMost': 4.04, 'distance': 1000}]"));
}

TEST(TypingOver, AShareOfAnAirDropIsMet) {
    StudioDriver studio;
    studio.window->document().set("combat/AD_Supply.json", "/maxLaunchSpeed", 1100);
    studio.clickRow("AD_Supply");
    const auto* panel = qobject_cast<ScatterPanel*>(studio.find("scatter"));
    const auto share = [&] {
        const bool isSampled = panel->result() && panel->result()->runs == usualRuns;
        return isSampled ? panel->result()->summary.regions.front().second.ofBoxes : -1;
    };
    studio.waitUntil("it is sampled", [&] { return share() >= 0; });
    ASSERT_LT(share(), 0.7);
    studio.find("scatter shares")->setFocus();
    studio.send("key Tab Return");
    typeWanted(studio, "95%");
    studio.waitUntil("the share is met", [&] { return share() >= 0.95 && share() <= 0.955; });
    EXPECT_THAT(studio.textOf("scatter shares"), HasSubstr("✓"));
}

TEST(LeewayAndGhosts, ABandFollowsAnEditAndAFailingTakeHasNone) {
    StudioDriver studio("starter");
    studio.folder.write("Hop.json", json("{'type': 'take', 'ticks': 120, 'events': [{'tick': 60, 'key': 'SpaceBar'}], "
                                         "'expect': [{'tick': 119, 'path': '/players/0/mode', 'equals': 'falling'}]}"));
    studio.reopen();
    studio.clickRow("Hop");
    studio.click(studio.find("take leeway"));
    const auto* panel = studio.window->findChild<LeewayPanel*>();
    const auto startsAt = [&](int tick) {
        return !panel->bands().all.empty() && panel->bands().all[0].earliest == tick;
    };
    studio.waitUntil("the band is whole", [&] { return startsAt(120 - 85); });
    studio.waitUntil("the shares are in",
                     [&] { return studio.textOf("leeway shares").find("100%") != std::string::npos; });
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 560);
    studio.waitUntil("the band has shrunk",
                     [&] { return startsAt(120 - 68) && panel->bands().labelOf(0) == "−133 +983 ms"; });
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 100);
    studio.waitUntil("it is gone", [&] { return panel->bands().all.empty(); });
    EXPECT_THAT(studio.textOf("leeway shares"), HasSubstr("already fails"));
}

TEST(LeewayAndGhosts, AComparisonPausesScrubsAndSumsUpSeveralGhosts) {
    StudioDriver studio;
    studio.clickRow("WalkTurnJump");
    studio.window->simulation().loop(studio.window->document().project().named("WalkTurnJump")->as<Take>(), "Walk");
    const TakeLoop& loop = *studio.window->simulation().currentLoop();
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 420);
    studio.click(studio.find("Keep as Ghost"));
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 485);
    EXPECT_EQ(loop.ghosts().size(), 2U);
    EXPECT_THAT(QTextDocumentFragment::fromHtml(QString::fromStdString(studio.textOf("loop summary")))
                    .toPlainText()
                    .toStdString(),
                HasSubstr("Jump height 250 → 90 → 120 cm"));

    studio.send("key F7");
    auto* slider = qobject_cast<QSlider*>(studio.find("loop scrub"));
    slider->setSliderPosition(90);
    studio.send("key shift+F8");
    studio.waitTicks(10);
    EXPECT_EQ(studio.world().nextTick(), 89);
    EXPECT_EQ(studio.character().mode, MovementMode::falling);
    studio.pick("loop view", "Side");
    EXPECT_EQ(loop.view(), TakeLoop::View::side);
    studio.drag(&studio.window->playArea().viewport(), {60, 10});
    EXPECT_EQ(loop.view(), TakeLoop::View::free);
}

} // namespace
} // namespace stirrup::test
