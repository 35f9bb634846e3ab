#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QLabel>

namespace stirrup::test {

namespace {

void tap(StudioDriver& studio, VirtualPad& pad, SDL_GameControllerButton button) {
    for (const bool isDown : {true, false}) {
        pad.setButton(button, isDown);
        studio.waitTicks(8);
    }
}

TEST(Players, TwoPadsPlayWithDifferentRebindsAndAPadGetsItsPlayerBack) {
    StudioDriver studio("starter");
    const auto first = studio.plugPad();
    auto second = studio.plugPad();
    const std::string context = studio.folder.read("input/IMC_Default.json");
    studio.click(studio.find("Players"));
    studio.find("player 1");
    tap(studio, *second, SDL_CONTROLLER_BUTTON_START);
    studio.find("second view");

    const auto rebindJump = [&](const char* seat, VirtualPad& pad, SDL_GameControllerButton button) {
        QWidget* panel = studio.find(seat);
        studio.click(panel->findChild<QWidget*>("Change Keys"));
        studio.waitUntil("its keys are shown", [&] { return panel->findChild<QWidget*>("/keys/Jump/1"); });
        studio.click(panel->findChild<QWidget*>("/keys/Jump/1"));
        tap(studio, pad, button);
        studio.click(panel->findChild<QWidget*>("Save Profile"));
    };
    rebindJump("player 1", *first, SDL_CONTROLLER_BUTTON_X);
    rebindJump("player 2", *second, SDL_CONTROLLER_BUTTON_Y);
    EXPECT_THAT(studio.folder.read("input/PlayerTwo.json"), HasSubstr("Gamepad_FaceButton_Top"));
    EXPECT_EQ(studio.folder.read("input/IMC_Default.json"), context);
    studio.window->document().set("input/PlayerOne.json", "/keys/Jump/0", "W");
    EXPECT_THAT(qobject_cast<QLabel*>(studio.find("conflict Jump"))->text().toStdString(),
                HasSubstr("W is also used for"));
    studio.click(studio.find("Close"));

    const auto whoJumps = [&](VirtualPad& pad, SDL_GameControllerButton button) {
        std::string who;
        const QObject listener;
        QObject::connect(&studio.window->simulation(), &Preview::stepped, &listener, [&] {
            for (const Event& event : studio.world().events)
                who += event.type == EventType::jumped ? std::to_string(event.player + 1) : "";
        });
        tap(studio, pad, button);
        return who;
    };
    EXPECT_EQ(whoJumps(*first, SDL_CONTROLLER_BUTTON_Y) + whoJumps(*second, SDL_CONTROLLER_BUTTON_X) +
                  whoJumps(*second, SDL_CONTROLLER_BUTTON_A),
              "");
    EXPECT_EQ(whoJumps(*first, SDL_CONTROLLER_BUTTON_X), "1");
    EXPECT_EQ(whoJumps(*second, SDL_CONTROLLER_BUTTON_Y), "2");

    const auto speedOf = [&](int player) {
        return length(horizontal(studio.world().players[player].character.velocity));
    };
    second->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
    studio.waitUntil("the second walks", [&] { return speedOf(1) > 100; });
    second.reset();
    studio.waitUntil("the second stops",
                     [&] { return speedOf(1) == 0 && studio.devices.gamepads().names().size() == 1; });
    second = studio.plugPad();
    second->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
    studio.waitUntil("the second walks again", [&] { return speedOf(1) > 100; });
    EXPECT_EQ(speedOf(0), 0);
}

TEST(Players, OnlineTheServerTrailsAndAStandInPlaysATake) {
    StudioDriver studio;
    LiveSimulation& simulation = studio.window->simulation();
    studio.click(studio.find("Players"));
    studio.pick("stand-in take", "WalkTurnJump");
    studio.click(studio.find("Close"));
    studio.click(studio.find("Online"));
    studio.pick("link preset", "Bad");
    studio.waitUntil("the link is bad", [&] { return simulation.moment().link() == LinkSettings{0.15, 0.05, 0.1}; });
    studio.click(studio.find("show server view"));
    studio.find("server view");
    studio.waitUntil("the stand-in is seen to move",
                     [&] { return length(studio.world().players.at(1).character.velocity) > 100; });

    studio.clickViewport();
    studio.send("keydown s");
    studio.waitUntil("the server trails", [&] {
        return simulation.moment().world.players[0].character.position.x - studio.character().position.x > 40;
    });
    studio.send("keyup s");
    studio.click(studio.find("Online"));
    EXPECT_FALSE(simulation.moment().network);
}

} // namespace

} // namespace stirrup::test
