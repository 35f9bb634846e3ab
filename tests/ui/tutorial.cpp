#include "tests/ui/tutorial.h"

namespace stirrup::test {

namespace {

void useRecipe(StudioDriver& studio, const QString& recipe) {
    studio.click(studio.find("Recipes"));
    studio.clickMenuItem(recipe);
}

} // namespace

void followTheTutorial(StudioDriver& studio, VirtualPad& pad, const std::function<void(const QString&)>& atPicture) {
    useRecipe(studio, "Left Stick");
    studio.clickMenuItem("New action IA_Move");
    useRecipe(studio, "Right Stick");
    studio.clickMenuItem("New action IA_Look");

    useRecipe(studio, "Tap and Hold");
    studio.click(studio.find("recipe key"));
    for (const bool isDown : {true, false}) {
        pad.setButton(SDL_CONTROLLER_BUTTON_B, isDown);
        studio.waitTicks(8);
    }
    studio.pick("recipe command 0", "dodge");
    studio.pick("recipe command 1", "sprint");
    atPicture("recipe");
    studio.click(studio.find("recipe ok"));

    pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
    pad.setButton(SDL_CONTROLLER_BUTTON_B, true);
    studio.waitUntil("it is a hold", [&] { return studio.action("IA_Sprint").state == TriggerState::triggered; });
    studio.waitTicks(30);
    atPicture("hold");
    pad.setButton(SDL_CONTROLLER_BUTTON_B, false);
    pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, 0);

    studio.command("new character");
    studio.waitTicks(20);
    studio.type("Hero");
    studio.send("key Return");
    studio.click(studio.find("Play as This"));
    studio.command("sprint speed");
    studio.type("1000");
    studio.send("key Return ctrl+s");
}

} // namespace stirrup::test
