#include "editors/live/readout.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace stirrup::test {
namespace {

Json mapping(const StudioDriver& studio, int index) {
    return studio.tree("IMC_Default")["mappings"].items().at(index);
}

void waitForDialog(StudioDriver& studio) {
    studio.waitUntil("a dialog is active", [] {
        return QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow();
    });
}

TEST(Editors, StacksAddReorderCopyAndPaste) {
    StudioDriver studio("starter");
    studio.toggleCard("/mappings/0");
    studio.pick("add /mappings/0/modifiers", "scalar");
    EXPECT_EQ(mapping(studio, 0)["modifiers"], tree("[{'type': 'swizzleAxis'}, {'type': 'scalar'}]"));

    studio.drag(studio.find("/mappings/0/modifiers/1"), {0, -70}, QPoint(9, 14));
    EXPECT_EQ(mapping(studio, 0)["modifiers"], tree("[{'type': 'scalar'}, {'type': 'swizzleAxis'}]"));

    studio.send("key ctrl+c");
    studio.toggleCard("/mappings/3");
    studio.click(studio.find("paste /mappings/3/modifiers"));
    EXPECT_EQ(mapping(studio, 3)["modifiers"], tree("[{'type': 'scalar'}]"));
    studio.send("key Delete");
    EXPECT_TRUE(mapping(studio, 3)["modifiers"].isNull());
}

TEST(Editors, ATriggerShowsItsProgress) {
    StudioDriver studio("starter");
    studio.clickRow("IA_Jump");
    studio.pick("add /triggers", "hold");
    studio.clickViewport();
    const Reading& reading = qobject_cast<Readout*>(studio.find("live /triggers/0"))->reading();
    studio.send("keydown space");
    EXPECT_GT(reading.progress, 0);
    studio.waitUntil("the hold fires", [&] { return reading.state == TriggerState::triggered; });
    EXPECT_GE(studio.action("IA_Jump").elapsedTime, 1 - 1e-6);
    studio.send("keyup space");
}

TEST(Editors, ACurveIsDrawnWithTheMouse) {
    StudioDriver studio("starter");
    studio.clickRow("IA_Look");
    studio.pick("add /modifiers", "curve user");
    studio.drag(studio.find("plot /modifiers/0"), {25, -25}, QPoint(56, 56));
    EXPECT_EQ(studio.tree("IA_Look")["modifiers"].items().at(0)["x"], tree("[[-1, -1], [1, 1], [0.5, 0.5]]"));
    EXPECT_EQ(studio.window->document().undoStack().count(), 2);
}

TEST(Editors, TheKeyListIsSearchable) {
    StudioDriver studio("starter");
    studio.click(studio.find("/mappings/5/key")->findChild<QToolButton*>());
    studio.type("right stick");
    studio.send("key Return");
    EXPECT_EQ(mapping(studio, 5)["key"], Json("Gamepad_Right2D"));
}

TEST(Editors, AnEmptyProjectBecomesPlayableByRecipes) {
    StudioDriver studio("empty");
    studio.click(studio.find("Recipes"));
    studio.clickMenuItem("WASD");
    studio.clickMenuItem("New action");
    studio.click(studio.find("Recipes"));
    studio.clickMenuItem("Tap and Hold");
    waitForDialog(studio);
    studio.send("key Return");
    studio.clickRow("IA_Tap");
    studio.pick("Bind to…", "jump");
    studio.clickViewport();
    studio.send("keydown w key e");
    studio.waitUntil("it moves and jumps",
                     [&] { return studio.character().position.x > 50 && studio.character().position.z > 20; });
    studio.send("keyup w");
    EXPECT_FALSE(hasErrors(studio.window->document().project().diagnostics()));
}

TEST(Editors, TheBrowserRenamesAndWarnsBeforeDeleting) {
    StudioDriver studio("starter");
    studio.clickRow("IA_Jump");
    studio.send("key F2");
    waitForDialog(studio);
    studio.type("Leap");
    studio.send("key Return");
    EXPECT_EQ(mapping(studio, 7)["action"], Json("IA_Leap"));

    studio.clickRow("IA_Leap");
    studio.send("key Delete");
    waitForDialog(studio);
    auto* warning = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    ASSERT_TRUE(warning);
    EXPECT_THAT(warning->informativeText().toStdString(), HasSubstr("IMC_Default: mapping 8"));
    studio.click(warning->button(QMessageBox::Cancel));
    EXPECT_TRUE(studio.window->document().project().named("IA_Leap"));
}

TEST(Editors, AProblemLeadsToItsFieldAndABrokenFileLeavesThePreviewRunning) {
    StudioDriver studio("starter");
    std::string text = studio.folder.read("input/IMC_Default.json");
    studio.folder.write("input/IMC_Default.json",
                        text.replace(text.find("\"deadZone\""), 10, json("'deadZone', 'lowerThreshold': -1")));
    studio.folder.write("characters/Hero.json", "{ oops");
    studio.waitUntil("both are reloaded",
                     [&] { return studio.window->document().project().diagnostics().size() == 2; });
    EXPECT_EQ(studio.window->simulation().definitions().character->maxWalkSpeed, 500);

    studio.clickRow("characters/Hero.json:1");
    studio.clickRow("IMC_Default: mapping 5");
    EXPECT_TRUE(studio.find("/mappings/4/modifiers/0/lowerThreshold")->hasFocus());
    studio.type("0.1");
    studio.send("key ctrl+s");
    EXPECT_THAT(studio.folder.read("input/IMC_Default.json"), HasSubstr("\"lowerThreshold\": 0.1"));
    EXPECT_EQ(studio.folder.read("characters/Hero.json"), "{ oops");
}

} // namespace
} // namespace stirrup::test
