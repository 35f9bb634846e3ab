#include "app/devices/display_choice.h"
#include "app/studio/play_area.h"
#include "editors/document/asset_operations.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

namespace stirrup::test {
namespace {

TEST(Binding, MoveForwardWalksForAsLongAsItsKeyIsDownAndAPickedCommandBringsItsEvent) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    createAsset(document, InputAction::typeName, "IA_Forward");
    document.set(document.project().named("IA_Forward")->file->path, "/valueType", "axis1d");
    document.set(document.project().named("IMC_Default")->file->path, "/mappings/0",
                 tree("{'key': 'I', 'action': 'IA_Forward'}"));
    studio.clickRow("IA_Forward");
    studio.pick("Bind to…", "move forward");
    const auto last = [&] { return document.project().definitions().settings->bindings.back(); };
    EXPECT_EQ(last().command, Command::moveForward);
    studio.clickViewport();
    studio.send("keydown i");
    studio.waitUntil("it walks on", [&] { return studio.character().position.x > 100; });
    studio.send("keyup i");

    studio.pick("/bindings/4/command", "toggle view");
    EXPECT_EQ(last().event, TriggerEvent::started);
    studio.pick("/bindings/4/command", "look up");
    EXPECT_EQ(last().event, TriggerEvent::triggered);
    studio.pick("/bindings/4/event", "ongoing");
    studio.pick("/bindings/4/command", "reload");
    EXPECT_EQ(last().command, Command::reload);
    EXPECT_EQ(last().event, TriggerEvent::ongoing);
}

TEST(SecondLevel, IsEditedAndPlayedInTheViewWhileTheProjectKeepsItsOwn) {
    StudioDriver studio;
    Document& document = studio.window->document();
    const auto shown = [&] { return studio.window->simulation().definitions().stage->name; };
    createAsset(document, Level::typeName, "Cellar");
    studio.clickRow("Cellar");
    studio.click(studio.find("Edit in the View"));
    EXPECT_EQ(shown(), "Cellar");
    EXPECT_EQ(studio.textOf("visit notice"), "This is Cellar. The project's level is Yard.");
    studio.click(studio.find("Add Object"));
    studio.clickMenuItem("Box");
    EXPECT_EQ(studio.tree("Cellar")["objects"].items().back()["name"], Json("Box"));
    studio.send("key F5");
    EXPECT_EQ(shown(), "Cellar");
    EXPECT_THAT(document.dirtyPaths(), testing::ElementsAre(HasSubstr("Cellar")));

    studio.click(studio.find("Go Back"));
    EXPECT_EQ(shown(), "Yard");
    EXPECT_FALSE(studio.window->playArea().levelTool().selection());

    studio.click(studio.find("Edit in the View"));
    deleteAsset(document, *document.project().named("Cellar"));
    EXPECT_EQ(shown(), "Yard");
    document.undoStack().undo();
    studio.clickRow("Cellar");
    studio.click(studio.find("Edit in the View"));
    studio.click(studio.find("Use for the Project"));
    EXPECT_EQ(document.project().definitions().settings->level.name, "Cellar");
}

TEST(DisplayChoice, XWaylandComesFirstWhereThereIsOneAndOtherChoicesAreLeftAlone) {
    const auto chosen = [](const char* wayland, const char* x11, const char* asked) {
        QProcessEnvironment environment;
        environment.insert("WAYLAND_DISPLAY", wayland);
        environment.insert("DISPLAY", x11);
        environment.insert("QT_QPA_PLATFORM", asked);
        return preferredPlatforms(environment).toStdString();
    };
    EXPECT_EQ(chosen("wayland-0", ":0", ""), "xcb;wayland");
    EXPECT_EQ(chosen("wayland-0", ":0", "wayland-egl"), "xcb;wayland-egl");
    EXPECT_EQ(chosen("wayland-0", "", ""), "wayland");
    EXPECT_EQ(chosen("wayland-0", ":0", "offscreen"), "");
    EXPECT_EQ(chosen("", ":0", ""), "");
}

} // namespace
} // namespace stirrup::test
