#include "app/studio/play_area.h"
#include "editors/character/feel_panel.h"
#include "editors/panels/chain_panel.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

namespace stirrup::test {
namespace {

TEST(MovementTools, TheFeelFollowsADraggedValue) {
    StudioDriver studio;
    studio.clickRow("Hero");
    auto* panel = qobject_cast<FeelPanel*>(studio.find("feel"));
    EXPECT_NEAR(panel->feel().jump.value().height, 250, 0.1);
    studio.drag(studio.find("/jumpZVelocity"), {-140, 0});
    EXPECT_NEAR(panel->feel().jump.value().height, 90, 0.1);
}

TEST(MovementTools, TheChainFollowsAKeyToItsDisplacement) {
    StudioDriver studio("starter");
    studio.showPanel("Chain");
    const auto& links = qobject_cast<ChainPanel*>(studio.find("chain"))->links();
    studio.send("keydown d");
    studio.waitTicks(30);
    EXPECT_EQ(QStringList(links.begin(), links.end()).join('|').toStdString(),
              "D|IA_Move (1.00, 0.00)|1.00  (0.00, 1.00, 0.00)|2048 cm/s²  (0, 2048, 0)|500 cm/s  (0, 500, 0)|"
              "Walking, limit 500 cm/s|8.33 cm  (0.00, 8.33, 0.00)");
    studio.send("keyup d");
}

TEST(MovementTools, ALevelIsBuiltInTheViewportAndUndone) {
    StudioDriver studio("starter");
    studio.window->document().set("project.json", "/level", {});
    studio.window->document().save();
    studio.window->document().undoStack().clear();
    LevelTool& tool = studio.window->playArea().levelTool();
    QWidget* view = &studio.window->playArea().viewport();
    const auto pixelOf = [&](const Vec3& point) { return tool.camera().project(point).value().toPoint(); };
    const auto dragBetween = [&](const Vec3& from, const Vec3& to) {
        studio.drag(view, pixelOf(to) - pixelOf(from), pixelOf(from));
    };
    const auto handle = [&](int index) {
        return handlesOf(tool.selection().value(), true, tool.camera())[index].position;
    };
    const auto objects = [&] { return studio.tree("Level")["objects"].items(); };

    studio.send("key F4");
    studio.click(studio.find("Add Object"));
    studio.clickMenuItem("Box");
    EXPECT_EQ(objects().at(1)["center"], tree("[400, 0, 50]"));
    dragBetween(handle(2), handle(2) + Vec3(0, 0, 100));
    dragBetween(handle(6), handle(6) + Vec3(0, 200, 0));
    EXPECT_EQ(objects().at(1)["size"], tree("[100, 300, 200]"));

    studio.send("key Escape");
    EXPECT_FALSE(tool.selection());
    const Vec3 front{350, 20, 60};
    studio.click(view, pixelOf(front));
    dragBetween(front, front + Vec3(-100, -100, 0));
    EXPECT_EQ(objects().at(1)["center"], tree("[300, 0, 100]"));

    // The character meets it at once.
    studio.send("key F4 keydown w");
    studio.waitUntil("it is stopped by the box",
                     [&] { return studio.character().position.x > 100 && isZero(studio.character().velocity); });
    EXPECT_NEAR(studio.character().position.x, 250 - 42, 0.1);
    studio.send("keyup w key F4");

    const Vec3 middle{300, 0, 0};
    dragBetween(handle(1), middle + math::Yaw(90).turn(handle(1) - middle));
    EXPECT_EQ(objects().at(1)["yaw"], Json(90));
    studio.send("key ctrl+d");
    EXPECT_EQ(objects().at(2)["name"], Json("Box2"));
    studio.send("key Delete");
    EXPECT_EQ(objects().size(), 2U);
    studio.send("key ctrl+z ctrl+z ctrl+z");
    EXPECT_TRUE(objects().at(1)["yaw"].isNull());
    studio.send("key ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    EXPECT_TRUE(studio.window->document().dirtyPaths().empty());
}

} // namespace
} // namespace stirrup::test
