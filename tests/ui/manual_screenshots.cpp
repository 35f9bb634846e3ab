// Makes the pictures in docs/images by working the real studio. `./dev docs` runs it.
#include "app/studio/play_area.h"
#include "editors/widgets/theme.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>

namespace stirrup::test {
namespace {

void shootStudio(const QString& folder) {
    StudioDriver studio;
    const auto pad = studio.plugPad();
    studio.toggleCard("/mappings/4");
    emit studio.window->document().revealRequested("input/IMC_Default.json", "/mappings/4");
    studio.waitTicks(70);
    studio.send("mousemove 0 0");
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTX, 0.2);
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.55);
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/studio.png");
}

void shootTapAndHold(const QString& folder) {
    StudioDriver studio("starter");
    studio.click(studio.find("Recipes"));
    studio.clickMenuItem("Tap and Hold");
    studio.waitTicks(30);
    studio.send("key Return");

    studio.click(studio.find("/mappings/10/triggers/0/holdTimeThreshold"));
    studio.type("1");
    studio.send("key Return");
    studio.clickViewport();
    studio.send("keydown e");
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/hold.png");
    studio.send("keyup e");
}

void shootMovement(const QString& folder) {
    StudioDriver studio;
    studio.clickRow("Hero");
    const auto pad = studio.plugPad();
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTX, -0.9);
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.7);
    studio.waitTicks(35);
    studio.saveScreenshot(folder + "/feel.png");

    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, 0);
    studio.send("key F5 F4");
    PlayArea& area = studio.window->playArea();
    studio.click(&area.viewport(), area.levelTool().camera().project({1400, 0, 90}).value_or(QPointF()).toPoint());
    studio.send("key f");
    studio.waitTicks(70);
    studio.saveScreenshot(folder + "/level.png");
}

} // namespace
} // namespace stirrup::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    stirrup::applyTheme();
    const QString folder = QApplication::arguments().value(1, ".");
    stirrup::test::shootStudio(folder);
    stirrup::test::shootTapAndHold(folder);
    stirrup::test::shootMovement(folder);
}
