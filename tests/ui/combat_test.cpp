#include "app/studio/play_area.h"
#include "editors/combat/scatter_panel.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"
#include <QLabel>

namespace stirrup::test {

namespace {

TEST(AirDropEditor, TheLaunchSpeedChangesTheHeatMapAndTheNextExplosion) {
    StudioDriver studio;
    studio.clickRow("AD_Supply");
    const auto* panel = qobject_cast<ScatterPanel*>(studio.find("scatter"));
    const auto reachAt = [&](double speed) {
        studio.waitUntil("all the samples are in", [&] {
            return panel->result() && panel->result()->runs == usualRuns &&
                   panel->result()->site.asset.maxLaunchSpeed == speed;
        });
        double reach = 0;
        for (const Drawing::Patch& square : studio.window->simulation().annotation().patches)
            reach = std::max(reach, length(horizontal(square.corners[0] - panel->result()->site.origin())));
        return reach;
    };
    const auto fastestBox = [&] {
        studio.click(studio.find("Destroy"));
        double fastest = 0;
        for (const SupplyBox& box : studio.world().drops.at(0).boxes)
            fastest = std::max(fastest, length(horizontal(box.velocity)));
        return fastest;
    };
    EXPECT_GT(reachAt(550), 800);
    EXPECT_GT(fastestBox(), 260);

    studio.drag(studio.find("/maxLaunchSpeed"), {-145, 0});
    ASSERT_EQ(studio.tree("AD_Supply")["maxLaunchSpeed"], Json(260));
    EXPECT_LT(reachAt(260), 550);
    EXPECT_NEAR(fastestBox(), 255, 5);

    emit qobject_cast<QLabel*>(studio.find("scatter shares"))->linkActivated("drop 0");
    EXPECT_EQ(studio.tree("AD_Supply")["expect"].items().back(),
              tree("{'region': 'DropSite', 'per': 'drop', 'atLeast': 1}"));
}

TEST(Combat, APadFiresRumblesAndGetsItsOwnGlyphs) {
    StudioDriver studio;
    const auto pad = studio.plugPad();
    const HudOverlay& hud = studio.window->playArea().hud();
    EXPECT_EQ(hud.labels().keys.back(), Key::F);
    pad->setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    studio.waitUntil("the pad rumbles", [&] { return pad->hasRumbled(); });
    EXPECT_LT(studio.world().players.front().hud.shown.ammo, 25);
    EXPECT_EQ(hud.labels().keys.back(), Key::Gamepad_FaceButton_Top);
}

TEST(HudEditor, ADraggedElementTakesTheNearestAnchor) {
    StudioDriver studio;
    studio.clickRow("HUD_Default");
    QWidget* layout = studio.find("hud layout");
    studio.drag(layout, {0, 40 - layout->height()}, QPoint(40, layout->height() - 18));
    EXPECT_EQ(studio.tree("HUD_Default")["health"]["anchor"], Json("topLeft"));
}

} // namespace

} // namespace stirrup::test
