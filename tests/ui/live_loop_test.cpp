#include "app/studio/play_area.h"
#include "editors/live/readout.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QLabel>

namespace stirrup::test {
namespace {

/// Whether pressing a real key makes the character jump.
bool jumpsOn(StudioDriver& studio, const QString& key) {
    studio.waitUntil("the character stands", [&] { return studio.character().mode == MovementMode::walking; });
    bool hasJumped = false;
    const QObject listener;
    QObject::connect(&studio.window->simulation(), &Preview::ticked, &listener,
                     [&] { hasJumped = hasJumped || studio.character().velocity.z > 0; });
    studio.send("key " + key);
    studio.waitTicks(12);
    return hasJumped;
}

TEST(LiveLoop, PlayEditFeelUndoSaveAndReopen) {
    StudioDriver studio;
    const std::string file = "input/IMC_Default.json";
    const std::string original = studio.folder.read(file);

    // The keyboard plays from the start.
    studio.send("keydown s");
    studio.waitUntil("the character walks", [&] { return studio.character().position.x < -50; });
    studio.send("keyup s");
    EXPECT_TRUE(jumpsOn(studio, "space"));

    // A pad plugged in now plays too. 0.6 is 0.5 past a dead zone of 0.2.
    const auto pad = studio.plugPad();
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, 0.6);
    studio.waitUntil("the stick arrives", [&] { return studio.action("IA_Move").value.y != 0; });
    EXPECT_NEAR(studio.action("IA_Move").value.y, -0.5, 1e-3);

    // The very first tick after the edit has the new dead zone, while the stick stays where it is.
    std::optional<double> firstValueAfterEdit;
    const QObject listener;
    const long long ticksBefore = studio.world().ticksDone;
    QObject::connect(&studio.window->simulation(), &Preview::ticked, &listener, [&] {
        if (!firstValueAfterEdit && studio.window->document().isDirty(file))
            firstValueAfterEdit = studio.action("IA_Move").value.y;
    });
    studio.toggleCard("/mappings/4");
    studio.click(studio.find("/mappings/4/modifiers/0/lowerThreshold"));
    studio.type("0,5");
    studio.send("key Return");
    EXPECT_NEAR(firstValueAfterEdit.value_or(0), -0.2, 1e-3);
    EXPECT_EQ(qobject_cast<Readout*>(studio.find("live /mappings/4/modifiers/0"))->reading().text.toStdString(),
              "→ 0.00, -0.20");
    EXPECT_GT(studio.world().ticksDone, ticksBefore) << "no restart";

    studio.send("key ctrl+z");
    EXPECT_NEAR(studio.action("IA_Move").value.y, -0.5, 1e-3);
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, 0);

    // Press-to-bind.
    studio.click(studio.find("/mappings/7/key"));
    studio.send("key j");
    studio.clickViewport();
    EXPECT_FALSE(jumpsOn(studio, "space"));
    EXPECT_TRUE(jumpsOn(studio, "j"));
    studio.send("key ctrl+z");
    EXPECT_TRUE(jumpsOn(studio, "space"));
    studio.send("key ctrl+y");

    EXPECT_EQ(studio.folder.read(file), original);
    studio.send("key ctrl+s");
    std::string expected = original;
    EXPECT_EQ(studio.folder.read(file), expected.replace(original.find("SpaceBar"), 8, "J"));
    studio.reopen();
    EXPECT_TRUE(jumpsOn(studio, "j"));
    EXPECT_FALSE(jumpsOn(studio, "space"));
}

TEST(LiveLoop, TypingNeverMovesTheCharacterAndLosingFocusReleasesKeys) {
    StudioDriver studio;
    studio.send("keydown s");
    EXPECT_EQ(studio.action("IA_Move").state, TriggerState::triggered);
    studio.click(studio.find("asset search"));
    studio.waitUntil("the character stops", [&] { return isZero(studio.character().velocity); });
    studio.send("keyup s");
    const Vec3 before = studio.character().position;
    studio.click(studio.find("/description"));
    studio.type("wasd wasd");
    EXPECT_EQ(studio.character().position, before);
}

TEST(LiveLoop, KeysKeepPlayingWhileAValueIsDraggedAndTheDragIsOneStep) {
    StudioDriver studio;
    studio.clickRow("Hero");
    studio.clickViewport();
    studio.send("keydown d");
    studio.drag(studio.find("/maxWalkSpeed"), {-60, 0});
    EXPECT_EQ(studio.tree("Hero")["maxWalkSpeed"].number(), 380);
    studio.waitUntil("it walks at the new speed",
                     [&] { return std::abs(length(studio.character().velocity) - 380) < 1e-6; });
    studio.send("keyup d");
    EXPECT_EQ(studio.window->document().undoStack().count(), 1);
}

TEST(LiveLoop, KeyRepeatDoesNotRestartAHold) {
    StudioDriver studio;
    studio.send("keydown Shift_L keydown q");
    studio.waitUntil("the hold outlasts the repeat delay",
                     [&] { return studio.action("IA_Careful").elapsedTime > 1.5; });
    EXPECT_EQ(studio.action("IA_Sprint").state, TriggerState::triggered);
    EXPECT_THAT(qobject_cast<QLabel*>(studio.find("active contexts"))->text().toStdString(), HasSubstr("IMC_Careful"));
    studio.send("keyup q keyup Shift_L");
}

TEST(LiveLoop, TheMouseLooksOnlyBetweenAClickAndEscape) {
    StudioDriver studio;
    const auto yawAfterMove = [&] {
        studio.send("mousemove_relative 100 0");
        return studio.world().players.front().commands.yaw;
    };
    studio.click(&studio.window->playArea().viewport(), QPoint(30, 30));
    EXPECT_NEAR(yawAfterMove(), 17.5, 1e-6);
    studio.send("key Escape");
    EXPECT_NEAR(yawAfterMove(), 17.5, 1e-6);
}

TEST(LiveLoop, TheMouseLooksByItsCountsWhereverThePointerGoes) {
    StudioDriver studio;
    const auto yaw = [&] { return studio.world().players.front().commands.yaw; };
    studio.click(&studio.window->playArea().viewport(), QPoint(30, 30));
    studio.send("mousemove_relative 1000 0"); // The pointer stops at the screen's edge before that.
    EXPECT_NEAR(yaw(), 175, 1e-6);
    studio.send("mousemove 900 200"); // Another program moves the pointer.
    EXPECT_NEAR(yaw(), 175, 1e-6);
}

TEST(LiveLoop, APadBindsByPressingAndUnpluggingReleasesItsKeys) {
    StudioDriver studio;
    auto pad = studio.plugPad();
    studio.click(studio.find("/mappings/0/key"));
    pad->setAxis(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    studio.waitUntil("the stick is bound", [&] {
        return studio.tree("IMC_Default")["mappings"].items()[0]["key"] == Json("Gamepad_Right2D");
    });
    pad->setButton(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    studio.waitUntil("the button arrives", [&] { return studio.action("IA_Careful").isLive; });
    pad.reset();
    studio.waitUntil("the button is released", [&] { return !studio.action("IA_Careful").isLive; });
    const auto* status = qobject_cast<QLabel*>(studio.find("pad status"));
    studio.waitUntil("the status says so", [&] { return status->text().contains("No gamepad"); });
}

} // namespace
} // namespace stirrup::test
