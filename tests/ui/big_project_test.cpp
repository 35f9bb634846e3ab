// What keeps the window usable at the size of a shipping game.
#include "app/studio/play_area.h"
#include "editors/asset_editor/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/forms/card.h"
#include "editors/panels/editor_panel.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTextBrowser>

namespace stirrup::test {

namespace {

using testing::ElementsAre;

template <class Widget>
std::vector<std::string> namesOfVisible(const StudioDriver& studio) {
    std::vector<std::string> names;
    for (const Widget* widget : studio.window->findChildren<Widget*>())
        if (widget->isVisible())
            names.push_back(widget->objectName().toStdString());
    std::ranges::sort(names);
    return names;
}

TEST(Tabs, KeepSeveralAssetsOpenSideBySideAndFollowTheirNames) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    auto* tabs = qobject_cast<QTabBar*>(studio.find("editor tabs"));
    const auto shown = [&] { return namesOfVisible<AssetEditor>(studio); };
    studio.command("IA_Jump");
    studio.command("hero");
    EXPECT_EQ(tabs->count(), 3);
    studio.send("key alt+Left");
    EXPECT_THAT(shown(), ElementsAre("input/IA_Jump.json"));
    studio.send("key alt+Right");
    studio.send("key ctrl+backslash");
    EXPECT_THAT(shown(), ElementsAre("characters/Hero.json", "input/IA_Jump.json"));
    studio.click(tabs, tabs->tabRect(0).center());
    EXPECT_THAT(shown(), ElementsAre("characters/Hero.json", "input/IMC_Default.json"));

    renameAsset(document, *document.project().named("Hero"), "Ranger");
    EXPECT_THAT(shown(), ElementsAre("characters/Ranger.json", "input/IMC_Default.json"));
    document.undoStack().undo();
    EXPECT_THAT(shown(), ElementsAre("characters/Hero.json", "input/IMC_Default.json"));
    deleteAsset(document, *document.project().named("Hero"));
    EXPECT_THAT(shown(), ElementsAre("input/IMC_Default.json"));
    studio.command("close tab");
    EXPECT_THAT(shown(), ElementsAre("input/IA_Jump.json"));
    EXPECT_EQ(tabs->count(), 1);
}

TEST(Tabs, LayoutsGiveTheTimelineTheWidthAndPlayTheScreen) {
    StudioDriver studio("starter");
    studio.command("layout for input");
    const QWidget* timeline = studio.find("Timeline");
    studio.waitUntil("the timeline is wide", [&] { return timeline->width() == studio.window->width(); });
    const Viewport& view = studio.window->playArea().viewport();
    studio.send("key F11");
    studio.waitUntil("play has the screen",
                     [&] { return studio.window->isFullScreen() && view.width() == studio.window->width(); });
    studio.send("key F7");
    EXPECT_TRUE(studio.window->simulation().isHeld());
    studio.send("key F11");
    studio.waitUntil("the panels are back", [&] { return !studio.window->isFullScreen() && timeline->isVisible(); });
}

TEST(LongLists, OfMappingsFilterGroupAndStillEditTheRightOne) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    const std::string path = "input/IMC_Default.json";
    Json::Array mappings(500, tree("{'key': 'K', 'action': 'IA_Move'}"));
    mappings[250] = tree("{'key': 'Gamepad_FaceButton_Top', 'action': 'IA_Jump'}");
    mappings[400] = tree("{'key': 'J', 'action': 'IA_Jump'}");
    document.set(path, "/mappings", mappings);
    document.set("input/IA_Jump.json", "/triggers", tree("[{'type': 'hold', 'holdTimeThreshold': 0.3}]"));
    studio.click(studio.find("mapping filter"));
    studio.type("jump");
    studio.pick("mapping groups", "device");
    QWidget* onKeyboard = studio.find("/mappings/400");
    EXPECT_THAT(namesOfVisible<Card>(studio), ElementsAre("/mappings/250", "/mappings/400"));
    EXPECT_TRUE(std::ranges::any_of(onKeyboard->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text() == "On the action: Hold 0.3 s"; }));

    studio.click(onKeyboard->findChild<QWidget*>("grip"));
    studio.send("key Delete");
    mappings.erase(mappings.begin() + 400);
    EXPECT_EQ(studio.tree("IMC_Default")["mappings"], Json(mappings));
    emit document.revealRequested(path, "/mappings/470/key");
    studio.find("/mappings/470/key");
    EXPECT_EQ(studio.textOf("mapping filter"), "");
}

TEST(LongLists, OfProblemsAreWaivedByKindInOneStep) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    for (const char* name : {"IA_Emote1", "IA_Emote2", "IA_Emote3", "IA_Other"})
        createAsset(document, InputAction::typeName, name);
    studio.showPanel("Problems");
    studio.click(studio.find("problem filter"));
    studio.type("emote no-binding");
    studio.click(studio.find("These 3 are meant so"));
    studio.settle();
    EXPECT_EQ(studio.tree("IA_Emote3")["waive"], tree("['no-binding']"));
    EXPECT_TRUE(studio.tree("IA_Other")["waive"].isNull());
    document.undoStack().undo();
    EXPECT_TRUE(studio.tree("IA_Emote1")["waive"].isNull());
    EXPECT_TRUE(studio.tree("IA_Emote3")["waive"].isNull());
}

TEST(MeantKeys, AShortcutNeverReachesTheGameAndALetterNeverANumber) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    int ticksWithControl = 0;
    QObject::connect(&studio.window->simulation(), &Preview::stepped, studio.window.get(), [&] {
        ticksWithControl += studio.world().players.front().input.keys.isDown[indexOf(Key::LeftControl)];
    });
    document.set("characters/Hero.json", "/maxWalkSpeed", 400);
    studio.send("keydown ctrl");
    studio.waitTicks(30);
    studio.send("key s keyup ctrl");
    studio.send("key ctrl+s");
    studio.waitTicks(10);
    EXPECT_TRUE(document.dirtyPaths().empty());
    EXPECT_EQ(ticksWithControl, 0);
    studio.send("key ctrl");
    studio.waitUntil("a tap of Ctrl alone is the game's", [&] { return ticksWithControl > 0; });

    studio.command("hero");
    studio.command("max walk speed");
    studio.type("7m/s");
    studio.send("keydown w");
    studio.waitUntil("it walks", [&] { return length(studio.character().velocity) > 100; });
    studio.send("keyup w");
    EXPECT_EQ(studio.tree("Hero")["maxWalkSpeed"], Json(700));
}

TEST(MeantKeys, GoToPlayAfterADialogAndARecipe) {
    StudioDriver studio("duel");
    const Viewport& view = studio.window->playArea().viewport();
    studio.command("new condition table");
    studio.waitUntil("a name is asked for", [] { return QApplication::activeModalWidget() != nullptr; });
    studio.waitTicks(20);
    studio.type("DT_Moods");
    studio.send("key Return");
    studio.waitUntil("play has the keys after the dialog", [&] { return view.hasFocus(); });
    EXPECT_NE(studio.window->document().project().named("DT_Moods"), nullptr);

    for (const char* montage : {"AM_Wave", "AM_Bow"})
        createAsset(studio.window->document(), "montage", montage);
    studio.command("IMC_Default");
    studio.command("tap and hold");
    studio.pick("recipe command 0", "montage AM_Wave");
    studio.pick("recipe command 1", "montage AM_Bow");
    studio.click(studio.find("recipe ok"));
    studio.waitUntil("play has the keys after the recipe", [&] { return view.hasFocus(); });
    const Json binding =
        studio.window->document().project().atPath("project.json")->canonical.tree["bindings"].items().back();
    EXPECT_EQ(binding["action"], Json("IA_Bow"));
    EXPECT_EQ(binding["montage"], Json("AM_Bow"));
}

TEST(Forms, ShowABindingsWarningOnceAndStartAComboWithAnotherAction) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    document.set("project.json", "/bindings",
                 tree("[{'action': 'IA_Jump', 'command': 'jump', 'waive': ['nonsense']}]"));
    studio.command("Bindings");
    studio.toggleCard("/bindings/0");
    studio.settle();
    EXPECT_EQ(std::ranges::count_if(
                  studio.find("/bindings/0")->findChildren<QLabel*>(),
                  [](const QLabel* label) { return label->isVisible() && label->text().contains("nonsense"); }),
              1);

    document.set("input/IA_Jump.json", "/triggers", tree("[{'type': 'combo', 'steps': []}]"));
    studio.command("IA_Jump");
    studio.click(studio.find("add /triggers/0/steps"));
    studio.settle();
    EXPECT_EQ(studio.tree("IA_Jump")["triggers"].items().at(0)["steps"].items().at(0)["action"], Json("IA_Look"));
}

TEST(Help, F1OpensThePageOfAPanelAndTheRowOfAField) {
    StudioDriver studio("starter");
    const auto ask = [&] {
        studio.send("key F1");
        auto* page = qobject_cast<QTextBrowser*>(studio.find("manual page"));
        std::string shown = (page->property("page").toString() + ' ' + page->textCursor().selectedText()).toStdString();
        studio.waitUntil("the manual is in front", [&] { return page->hasFocus(); });
        studio.send("key Escape");
        studio.waitUntil("the studio is in front", [&] { return studio.window->isActiveWindow(); });
        return shown;
    };
    studio.send("key ctrl+7");
    EXPECT_EQ(ask(), "docs/mistakes.md ");
    Document& document = studio.window->document();
    document.set("input/IA_Jump.json", "/triggers", tree("[{'type': 'tap'}]"));
    emit document.revealRequested("input/IA_Jump.json", "/triggers/0/tapReleaseTimeThreshold");
    EXPECT_EQ(ask(), "docs/reference.md#tap-in-triggers tapReleaseTimeThreshold");
}

} // namespace

} // namespace stirrup::test
