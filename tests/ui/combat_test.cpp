#include "app/devices/gyro.h"
#include "app/studio/play_area.h"
#include "editors/combat/scatter_panel.h"
#include "editors/hud/hud_layout.h"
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

TEST(AirDropEditor, ShowsTheOddsOfItsLootAndPinsThem) {
    StudioDriver studio;
    studio.clickRow("AD_Supply");
    EXPECT_THAT(studio.textOf("loot odds"), HasSubstr("OldRifle"));
    emit qobject_cast<QLabel*>(studio.find("loot odds"))->linkActivated("box 2");
    const Json pinned = studio.tree("AD_Supply")["expect"].items().back();
    EXPECT_EQ(pinned["kind"], Json("OldRifle"));
    EXPECT_LT(pinned["atMost"].number() - pinned["atLeast"].number(), 0.021);
}

TEST(WeaponEditor, EquipPutsAnyWeaponInThePlayersHands) {
    StudioDriver studio;
    studio.clickRow("OldRifle");
    studio.click(studio.find("equip"));
    studio.settle();
    const Player& player = studio.world().players.front();
    EXPECT_EQ(studio.window->simulation().definitions().rules->weapons[player.weapon.asset].name, "OldRifle");
    EXPECT_EQ(player.hud.shown.ammo, 8);
}

TEST(Gyro, TurnsTheViewAsFarAsThePadTurns) {
    StudioDriver studio;
    const auto pad = studio.plugPad();
    studio.clickRow("IMC_Default");
    studio.click(studio.find("Recipes"));
    studio.clickMenuItem("Gyro");
    studio.clickMenuItem("IA_Look");
    studio.settle();
    const TickCommands& view = studio.world().players.front().commands;
    pad->readGyro(6, -30, 0);
    studio.waitUntil("the view turns", [&] { return view.yaw > 0; });
    const TickCommands before = view;
    const double start = studio.world().time();
    studio.waitTicks(20);
    EXPECT_NEAR((view.yaw - before.yaw) / (studio.world().time() - start), 30, 0.01);
    EXPECT_NEAR((view.pitch - before.pitch) / (studio.world().time() - start), 6, 0.01);
    pad->readGyro(0, 0, 0);
    studio.waitUntil("it stops", [&] { return isZero(studio.action("IA_Look").value); });
}

TEST(Gyro, LearnsWhatItReadsAtRestButNotASlowHand) {
    Gyro resting;
    Gyro held;
    Vec3 atRest{};
    Vec3 inHand{};
    for (int reading = 0; reading < 400; ++reading) {
        atRest = resting.rateFrom({0, 0.02, 0}, reading / 200.0);
        inHand = held.rateFrom({0, 0.02 + 0.02 * (reading / 20 % 2), 0}, reading / 200.0);
    }
    EXPECT_THAT(atRest, isNear(0, 0, 0));
    EXPECT_THAT(inHand, isNear(-2.29, 0, 0, 0.01));
}

TEST(HudEditor, AnAddedElementIsFedAtOnceAndCanBeDragged) {
    StudioDriver studio("duel");
    studio.clickRow("HUD_Duel");
    studio.pick("add element", "Number of stamina");
    studio.settle();
    EXPECT_EQ(studio.world().players.front().hud.gauges.at(2).value, 100);
    auto* layout = dynamic_cast<HudLayout*>(studio.find("hud layout"));
    const QPoint middle = layout->placeOfElement(hudElements.size() + 2).center().toPoint();
    studio.drag(layout, {layout->width() - 2 * middle.x(), 0}, middle);
    EXPECT_EQ(studio.tree("HUD_Duel")["elements"].items().at(2)["anchor"], Json("topRight"));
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
