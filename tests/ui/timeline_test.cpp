#include "editors/controls/controls_dialog.h"
#include "editors/takes/tests_panel.h"
#include "editors/timeline/timeline_view.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QLabel>
#include <QTextBrowser>
#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {

namespace {

const Lanes::Id jumpLane{Lanes::Group::action, "IA_Jump"};

struct TimelineStudio : StudioDriver {
    LiveSimulation& simulation = window->simulation();
    TimelineView* view = qobject_cast<TimelineView*>(find("timeline"));
    long long jumpTick = 0;

    /// A run and a jump, and then the clock is stopped.
    TimelineStudio() : StudioDriver("starter") {
        send("keydown w");
        waitTicks(20);
        send("keydown space");
        send("keyup space");
        waitUntil("it lands", [&] { return character().mode == MovementMode::walking; });
        send("keyup w key F7");
        waitUntil("the clock is held", [&] { return simulation.isHeld(); });
        jumpTick = simulation.history().lanes().all().at(jumpLane).front().first;
        QTest::qWait(150);
    }
    void clickAt(long long tick, const Lanes::Id& lane) { click(view->viewport(), view->pointOf(tick, lane)); }
};

TEST(Timeline, RecordsScrubsAndShowsAGhostDivergeWhenTheJumpIsEdited) {
    TimelineStudio studio;
    studio.clickAt(studio.jumpTick, jumpLane);
    EXPECT_EQ(studio.simulation.shownTick(), studio.jumpTick);
    EXPECT_EQ(studio.character().mode, MovementMode::falling);
    EXPECT_THAT(qobject_cast<QTextBrowser*>(studio.find("why"))->toPlainText().toStdString(),
                HasSubstr("Space Bar triggered it"));
    studio.send("key Left");
    EXPECT_EQ(studio.character().mode, MovementMode::walking);

    studio.send("key Left Left i End o");
    studio.click(studio.find("Compare"));
    const TakeLoop* loop = studio.simulation.currentLoop();
    ASSERT_NE(loop, nullptr);
    EXPECT_FALSE(loop->comparison().difference);
    studio.clickRow("Hero");
    studio.click(studio.find("/jumpZVelocity"));
    studio.type("1000");
    studio.send("key Return");
    EXPECT_THAT(qobject_cast<QLabel*>(studio.find("loop verdict"))->text().toStdString(),
                HasSubstr("First differs at tick 3 "));
    studio.waitUntil("it is far over its ghost", [&] {
        return studio.character().position.z >
               100 + loop->comparison().first.at(static_cast<double>(studio.world().nextTick()) / 60).feet.z;
    });
    studio.click(studio.find("Stop"));
    EXPECT_TRUE(studio.simulation.isHeld());
}

TEST(Timeline, APinIsATestThatAnEditBreaksAndPlayGoesOnFromTheShownTick) {
    TimelineStudio studio;
    studio.clickAt(studio.jumpTick + 15, {Lanes::Group::edit});
    studio.click(studio.find("Pin"));
    studio.clickAt(studio.jumpTick, jumpLane);
    studio.click(studio.find("Pin"));
    ASSERT_EQ(studio.tree("Take")["expect"].items().size(), 3U);
    const auto* tests = studio.window->findChild<TestsPanel*>();
    studio.waitUntil("it passes", [&] {
        return !tests->messages().empty() && tests->messages()[0].message == "all 3 expectations hold";
    });
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 1000);
    studio.waitUntil("it fails", [&] { return tests->failureCount() == 1; });

    studio.send("key shift+F8 shift+F8 F7");
    studio.waitTicks(30);
    EXPECT_FALSE(studio.simulation.history().lanes().all().contains(jumpLane)) << "the jump never happens now";
    EXPECT_EQ(studio.action("IA_Move").state, TriggerState::none) << "W is no longer down";
}

TEST(Advice, AWarningIsFixedWithOneClickAndTheMapMarksAConflict) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    document.set("input/IMC_Default.json", "/mappings/4/modifiers", {});
    studio.showPanel("Problems");
    studio.click(studio.find("Add a dead zone"));
    EXPECT_TRUE(document.project().diagnostics().empty());

    document.set("input/IMC_Default.json", "/mappings/0/key", "SpaceBar");
    const auto pad = studio.plugPad();
    studio.send("key ctrl+m");
    const auto* dialog = qobject_cast<ControlsDialog*>(studio.find("controls map"));
    EXPECT_EQ(dialog->map().uses.at(Key::SpaceBar).conflicts.size(), 1U);
    pad->setButton(SDL_CONTROLLER_BUTTON_A, true);
    studio.waitUntil("it lights up", [&] { return dialog->lit()[indexOf(Key::Gamepad_FaceButton_Bottom)]; });
    const QString folder = QString::fromStdString(studio.folder.name());
    saveControls(dialog->map(), folder + "/map.svg");
    saveControls(dialog->map(), folder + "/map.png");
    EXPECT_THAT(studio.folder.read("map.svg"), HasSubstr("Jump"));
    EXPECT_EQ(QImage(folder + "/map.png").size(), controlMapSize * 2);
}

} // namespace

} // namespace stirrup::test
