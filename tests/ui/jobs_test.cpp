// Four whole jobs, each done in the window as the manual describes it.
#include "core/assets/files.h"
#include "editors/combat/scatter_panel.h"
#include "editors/table/table_grid.h"
#include "editors/takes/tests_panel.h"
#include "editors/timeline/timeline_view.h"
#include "editors/widgets/text.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/package_writer.h"
#include "tests/ui/tutorial.h"

#include <QTextBrowser>

namespace stirrup::test {

namespace {

namespace fs = std::filesystem;

TEST(Jobs, FromAnEmptyProjectToATapThatDodgesAndAHoldThatSprints) {
    StudioDriver studio("empty");
    const auto pad = studio.plugPad();
    followTheTutorial(studio, *pad, [](const QString&) {});
    studio.reopen();
    EXPECT_FALSE(hasErrors(studio.window->document().project().diagnostics()));
    const auto speed = [&] { return length(studio.character().velocity); };
    bool hasDodged = false;
    QObject watcher;
    QObject::connect(&studio.window->simulation(), &Preview::stepped, &watcher,
                     [&] { hasDodged = hasDodged || studio.character().dodge.timeLeft > 0; });

    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
    pad->setButton(SDL_CONTROLLER_BUTTON_B, true);
    studio.waitUntil("it sprints", [&] { return speed() > 999; });
    pad->setButton(SDL_CONTROLLER_BUTTON_B, false);
    studio.waitUntil("it walks again", [&] { return speed() < Character().maxWalkSpeed + 1; });
    EXPECT_FALSE(hasDodged);

    // A slow frame can stretch a tap into a hold, so it is tried until one is short enough.
    studio.waitUntil("a tap dodges", [&] {
        for (const bool isDown : {true, false}) {
            pad->setButton(SDL_CONTROLLER_BUTTON_B, isDown);
            studio.waitTicks(isDown ? 2 : 8);
        }
        return hasDodged;
    });
}

/// ALS's Roll and Sprint as it has them, on one key: for where its own files are not beside the checkout.
void writeStandInForAls(const TempFolder& folder) {
    const std::string enhanced = "/Script/EnhancedInput";
    PackageWriter context(1013, "/Game/IMC_Als_Default");
    std::vector<std::string> mappings;
    for (const auto& [name, trigger, field, time] :
         {std::tuple("IA_Als_Roll", "InputTriggerTap", "TapReleaseTimeThreshold", 0.3F),
          std::tuple("IA_Als_Sprint", "InputTriggerHold", "HoldTimeThreshold", 0.1F)}) {
        PackageWriter out(1013, std::string("/Game/") + name);
        const int own = out.add(out.refer(enhanced, trigger), "Trigger_0", out.number(field, time));
        out.add(out.refer(enhanced, "InputAction"), name, out.objects("Triggers", {own}), true);
        folder.write(std::string("Content/") + name + ".uasset", out.bytes());
        mappings.push_back(context.object("Action", context.refer(std::string("/Game/") + name, name)) +
                           context.structure("Key", "Key", context.named("KeyName", "NameProperty", "LeftShift")));
    }
    context.add(context.refer(enhanced, "InputMappingContext"), "IMC_Als_Default",
                context.structures("Mappings", "EnhancedActionKeyMapping", mappings), true);
    folder.write("Content/IMC_Als_Default.uasset", context.bytes());
}

void findOutWhyRollDoesNotFire(const fs::path& source) {
    StudioDriver studio("empty");
    studio.command("import from an engine");
    studio.click(studio.find("import source"));
    studio.find("import source")->setProperty("text", qs(toUtf8(source)));
    studio.send("key Return");
    studio.waitUntil("it is read", [&] { return studio.find("Import")->isEnabled(); });
    studio.click(studio.find("Import"));

    const auto pressSlowly = [&] {
        studio.clickViewport();
        studio.send("keydown Shift_L");
        studio.waitUntil("it has been down for a while",
                         [&] { return studio.action("IA_Als_Sprint").elapsedTime > 0.5; });
        studio.send("keyup Shift_L");
        studio.waitUntil("it is up", [&] { return studio.action("IA_Als_Sprint").state == TriggerState::none; });
        studio.send("key F7");
    };
    pressSlowly();
    studio.showPanel("Timeline");
    auto* view = qobject_cast<TimelineView*>(studio.find("timeline"));
    const Lanes::Id key{Lanes::Group::key, "LeftShift"};
    const Lanes::Span press = studio.window->simulation().history().lanes().all().at(key).back();
    studio.click(view->viewport(), view->pointOf(press.first + 26, key));
    studio.pick("why subject", "roll");
    auto* why = qobject_cast<QTextBrowser*>(studio.find("why"));
    const QTextCursor cause = why->document()->find("a tap must end within 0.30");
    ASSERT_FALSE(cause.isNull()) << why->toPlainText().toStdString();
    why->setTextCursor(cause);
    studio.click(why->viewport(), why->cursorRect().center() - QPoint(8, 0));
    studio.type("5");
    studio.send("key Return F7");
    EXPECT_EQ(studio.tree("IA_Als_Roll")["triggers"].items().at(0)["tapReleaseTimeThreshold"], Json(5));
    studio.send("keydown Shift_L");
    studio.send("keyup Shift_L");
    pressSlowly();
    const auto& spans = studio.window->simulation().history().lanes().all().at({Lanes::Group::action, "IA_Als_Roll"});
    EXPECT_EQ(spans.back().label, "triggered");

    studio.command("export");
    studio.click(studio.find("add /exports"));
    studio.pick("/exports/0/to", "unreal");
    studio.click(studio.find("Export Now"));
    studio.waitUntil("it is exported", [&] { return studio.textOf("export summary").starts_with("Exported to"); });
    std::string exported;
    for (const auto& [path, bytes] : studio.folder.files())
        exported += path.starts_with("export/unreal/") && path.ends_with(".json") ? bytes : "";
    EXPECT_THAT(exported, testing::ContainsRegex("(tap_release_time_threshold|apReleaseTimeThreshold)\": 5"));
}

TEST(Jobs, ImportAlsFindOutWhyAnActionDoesNotFireFixItAndExport) {
    const TempFolder standIn;
    writeStandInForAls(standIn);
    const fs::path als = STIRRUP_SOURCE_DIR "/../shared/corpus/uasset/als-5.7";
    findOutWhyRollDoesNotFire(standIn.path());
    if (exists(als))
        findOutWhyRollDoesNotFire(als);
}

TEST(Jobs, AddAWoundedInputToTheDismountTableAndCloseTheGaps) {
    StudioDriver studio;
    studio.command("DT_Dismount");
    studio.click(studio.find("Add Input"));
    studio.clickMenuItem("Your Own");
    studio.type("wounded");
    studio.send("key Return");

    // A wounded rider cannot roll.
    auto* grid = qobject_cast<TableGrid*>(studio.find("rows grid"));
    const auto typeIn = [&](int row, int column, const QString& text) {
        grid->scrollTo(grid->rows().index(row, column));
        studio.click(grid->viewport(), grid->visualRect(grid->rows().index(row, column)).topLeft() + QPoint(8, 8));
        studio.type(text);
        studio.send("key Return");
    };
    constexpr int woundedColumn = 8;
    constexpr int sectionColumn = 10;
    constexpr int roll = 6;
    typeIn(roll, woundedColumn, "no");
    EXPECT_EQ(studio.textOf("table checks"), "Has gaps, no dead rows");

    studio.showPanel("Problems");
    studio.click(studio.find("Add a row for it"));
    typeIn(9, sectionColumn, "ClimbDown");
    EXPECT_EQ(studio.textOf("table checks"), "No gaps, no dead rows");
    studio.send("key ctrl+s");
    for (const auto& [wounded, section] : {std::pair("wounded=true", "ClimbDown"), {"wounded=false", "Roll"}})
        EXPECT_THAT(stirrup({"lookup", studio.folder.name(), "DT_Dismount", "direction=left", "movement=galloping",
                             "ground=flat", "slopeAngle=0", "obstacleAhead=false", "obstacleBeside=false",
                             "context=mounted", wounded})
                        .results,
                    HasSubstr(section));
    EXPECT_EQ(stirrup({"check", studio.folder.name()}).results, "");
}

TEST(Jobs, TuneAnAirDropToKeepItsBoxesInTheYardAndPinThat) {
    StudioDriver studio;
    studio.folder.write("combat/AD_Supply.json",
                        json("{'type': 'airDrop', 'minLaunchSpeed': 250, 'maxLaunchSpeed': 900}"));
    studio.reopen();
    studio.command("AD_Supply");
    const auto* panel = qobject_cast<ScatterPanel*>(studio.find("scatter"));
    const auto shareAt = [&](int speed) {
        studio.enter("/maxLaunchSpeed", QString::number(speed));
        studio.waitUntil("all the samples are in", [&] {
            return panel->result() && panel->result()->runs == usualRuns &&
                   panel->result()->site.asset.maxLaunchSpeed == speed;
        });
        return panel->result()->summary.regions.at(0).second.ofBoxes;
    };
    int speed = 800;
    while (shareAt(speed) < 0.95 && speed > 250)
        speed -= 100;
    ASSERT_LT(speed, 800);

    studio.find("scatter shares")->setFocus();
    studio.send("key Tab Tab Return");
    studio.type("95%");
    studio.send("key Return ctrl+s");
    EXPECT_EQ(studio.tree("AD_Supply")["expect"], tree("[{'region': 'DropSite', 'atLeast': 0.95}]"));
    const auto* tests = studio.window->findChild<TestsPanel*>();
    const auto waitForVerdict = [&](Severity severity) {
        studio.waitUntil("the pin has been tested", [&] {
            return std::ranges::any_of(tests->messages(), [&](const Diagnostic& one) {
                return one.file == "combat/AD_Supply.json" && one.severity == severity;
            });
        });
    };
    waitForVerdict(Severity::info);

    shareAt(speed + 100);
    EXPECT_THAT(studio.textOf("scatter shares"), HasSubstr("✗"));
    waitForVerdict(Severity::error);
}

} // namespace

} // namespace stirrup::test
