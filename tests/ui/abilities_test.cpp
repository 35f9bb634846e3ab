#include "app/studio/play_area.h"
#include "editors/abilities/combo_graph.h"
#include "editors/animation/window_strip.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QListWidget>

namespace stirrup::test {

namespace {

bool runs(StudioDriver& studio, const std::string& ability) {
    return studio.world().players.front().abilities.find(
               findByName(studio.window->simulation().definitions().rules->abilities, ability)) != nullptr;
}

void makeAbility(StudioDriver& studio, const QString& point) {
    studio.command("New Asset Ability");
    const auto* points = qobject_cast<QListWidget*>(studio.find("starting points"));
    studio.click(points->viewport(),
                 points->visualItemRect(points->findItems(point, Qt::MatchExactly).front()).center());
    studio.click(studio.find("create ability"));
    studio.waitUntil("it is made",
                     [&] { return studio.window->document().project().named("GA_" + point.toStdString()) != nullptr; });
}

TEST(Abilities, AComboWithARollCancelIsMadeWithNoJsonAndLitInPlay) {
    StudioDriver studio("starter");
    makeAbility(studio, "Combo");
    makeAbility(studio, "Roll");
    studio.showPanel("Combos");
    auto* graph = qobject_cast<ComboGraph*>(studio.find("combo graph"));
    studio.drag(graph->viewport(), graph->pointOf("GA_Roll") - graph->pointOf("GA_Combo"), graph->pointOf("GA_Combo"));
    ASSERT_EQ(studio.tree("GA_Combo")["windows"].items().back(),
              tree("{'type': 'cancel', 'from': 0.25, 'on': 'GA_Roll'}"));

    // The roll is pressed in the tick that the blow starts, so only its buffer can carry it to the window.
    studio.window->document().set("abilities/GA_Roll.json", "/bufferTime", 1);
    const auto pad = studio.plugPad();
    bool wasLit = false;
    bool wasCanceled = false;
    QObject watcher;
    QObject::connect(&studio.window->simulation(), &Preview::stepped, &watcher, [&] {
        wasLit = wasLit || graph->lit().abilities.contains("GA_Roll");
        wasCanceled = wasCanceled || std::ranges::any_of(studio.world().events, &Event::isCanceled);
    });
    pad->setButton(SDL_CONTROLLER_BUTTON_X, true);
    pad->setButton(SDL_CONTROLLER_BUTTON_B, true);
    studio.waitUntil("the roll is lit", [&] { return wasLit; });
    EXPECT_TRUE(wasCanceled);
    studio.waitUntil("it ends", [&] { return !runs(studio, "GA_Roll"); });
}

TEST(Abilities, ABarSnapsToTicksAsOneUndoStepAndTheFrameDataFollows) {
    StudioDriver studio("duel");
    studio.clickRow("GA_Finisher");
    auto* strip = qobject_cast<WindowStrip*>(studio.find("window strip"));
    EXPECT_THAT(studio.textOf("frame data"), HasSubstr("startup <b>21</b> · active <b>6</b> · recovery <b>27</b>"));
    const QRectF bar = strip->barOf(strip->course().value(), 2);
    studio.drag(strip->viewport(), {qRound(strip->xOf(0) - strip->xOf(8.0 / 60)), 0},
                QPoint(qRound(strip->xOf(24.0 / 60)), qRound(bar.center().y())));
    const Json& hit = studio.tree("GA_Finisher")["windows"].items()[2];
    EXPECT_EQ(hit["from"], Json(0.216));
    EXPECT_EQ(hit["to"], Json(0.316));
    EXPECT_THAT(studio.textOf("frame data"), HasSubstr("startup <b>13</b> · active <b>6</b> · recovery <b>35</b>"));
    studio.window->document().undoStack().undo();
    EXPECT_EQ(studio.tree("GA_Finisher")["windows"].items()[2]["from"], Json(0.35));

    studio.click(strip->viewport(), QPoint(qRound(strip->xOf(0.4)), 8));
    EXPECT_NEAR(strip->playhead().value(), 0.4, 1e-9);
    const double yaw = studio.window->auditioner().camera().yaw;
    studio.drag(&studio.window->playArea().viewport(), {100, 0});
    ASSERT_TRUE(studio.window->auditioner().audition());
    EXPECT_NEAR(studio.window->auditioner().camera().yaw - yaw, 40, 5);

    studio.click(studio.find("try ability"));
    studio.waitUntil("the playhead follows the game", [&] { return runs(studio, "GA_Finisher") && strip->playhead(); });
}

TEST(Abilities, ACostInANewAttributeAndAnOverrideArePicked) {
    StudioDriver studio("starter");
    makeAbility(studio, "Blank");
    studio.pick("add /cost", "rage");
    EXPECT_EQ(studio.tree("GA_Blank")["cost"], tree("{'rage': 20}"));
    EXPECT_EQ(studio.tree("Hero")["attributes"].items().at(0)["name"], Json("rage"));
    studio.pick("add /windows", "override");
    studio.pick("add /windows/0/values", "Gravity Scale");
    studio.enter("/windows/0/values/gravityScale", "4");
    EXPECT_EQ(studio.tree("GA_Blank")["windows"], tree("[{'type': 'override', 'values': {'gravityScale': 4}}]"));
    studio.pick("add /tags", "Smashing");
    EXPECT_EQ(studio.tree("GA_Blank")["tags"], tree("['Smashing']"));
    EXPECT_FALSE(hasErrors(studio.window->document().project().diagnostics()));
}

} // namespace

} // namespace stirrup::test
