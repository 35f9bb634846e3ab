#include "app/studio/play_area.h"
#include "app/studio/recent_projects.h"
#include "editors/panels/asset_browser.h"
#include "editors/panels/problems_panel.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QListWidget>

namespace stirrup::test {

namespace {

TEST(StartScreen, MakesAProjectFromATemplateAndListsItNextTime) {
    StudioDriver studio("empty");
    const TempFolder place;
    studio.send("key ctrl+n");
    studio.find("templates");
    studio.find("project place")->setProperty("text", qs(studio.folder.name()));
    EXPECT_THAT(studio.textOf("project outcome"), HasSubstr("inside the project"));
    studio.find("project place")->setProperty("text", qs(place.name()));
    studio.send("key Down Down Tab");
    studio.type("Far West");
    studio.send("key Return");
    const std::filesystem::path made = place.path() / "Far West";
    ASSERT_EQ(studio.window->nextProject(), made);
    EXPECT_TRUE(place.has("Far West/levels/Yard.json"));

    rememberProject(made);
    rememberProject(place.path() / "moved away");
    studio.reopen();
    studio.send("key ctrl+n");
    auto* recent = qobject_cast<QListWidget*>(studio.find("recent projects"));
    EXPECT_EQ(recent->item(0)->text(), "moved away (not found)");
    studio.click(recent->viewport(), recent->visualItemRect(recent->item(1)).center());
    EXPECT_EQ(studio.window->nextProject(), made);
}

TEST(Keyboard, AloneReachesAssetsFieldsCommandsAndPanels) {
    StudioDriver studio("starter");
    studio.command("hero");
    for (const char* typed : {"33", "612,5"}) {
        studio.command("jump z");
        studio.type(typed);
        studio.send("key Return");
    }
    EXPECT_EQ(studio.tree("Hero")["jumpZVelocity"], Json(612.5));

    studio.command("new input action");
    studio.waitUntil("a name is asked for", [] { return QApplication::activeModalWidget() != nullptr; });
    studio.waitTicks(20);
    studio.type("Wave");
    studio.send("key Return");
    studio.waitTicks(20);
    EXPECT_NE(studio.window->document().project().named("IA_Wave"), nullptr);
    studio.send("key ctrl+7");
    EXPECT_NE(dynamic_cast<ProblemsPanel*>(QApplication::focusWidget()->parentWidget()), nullptr);
    studio.send("key ctrl+1 Delete");
    EXPECT_EQ(studio.window->document().project().named("IA_Wave"), nullptr);
    studio.send("key ctrl+0");
    EXPECT_TRUE(studio.window->playArea().viewport().hasFocus());
    studio.send("key shift+F7");
    EXPECT_TRUE(studio.window->simulation().isHeld());
    studio.send("key F7");
    studio.command("IMC_Default");
    studio.command("tap and hold");
    studio.find("recipe ok");
    studio.waitTicks(20);
    studio.type("dodge");
    studio.send("key Return");
    studio.send("key Return");
    EXPECT_NE(studio.window->document().project().named("IA_Dodge"), nullptr);
    studio.waitTicks(20);
    studio.command("save");
    EXPECT_THAT(studio.folder.read("characters/Hero.json"), HasSubstr("612.5"));
}

double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

TEST(Themes, SwitchAtOnceAndKeepTextLegible) {
    StudioDriver studio("starter");
    for (const bool isLight : {true, false}) {
        studio.command("light theme");
        const QImage shown = studio.window->findChild<AssetBrowser*>()->grab().toImage();
        EXPECT_EQ(shown.pixelColor(4, shown.height() - 4).lightness() > 200, isLight);
        // WCAG's least contrast for small text.
        for (const QColor& ink :
             {colors::text, colors::muted, colors::accent, colors::good, colors::warning, colors::error})
            for (const QColor& paper : {colors::window, colors::well, colors::card}) {
                const double ratio = (luminanceOf(ink) + 0.05) / (luminanceOf(paper) + 0.05);
                EXPECT_GT(std::max(ratio, 1 / ratio), 4.5) << ink.name().toStdString();
            }
    }
}

} // namespace

} // namespace stirrup::test
