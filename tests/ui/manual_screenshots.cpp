// Makes the pictures in docs/images by working the real studio. `./dev docs` runs it.
#include "app/studio/play_area.h"
#include "app/studio/recent_projects.h"
#include "app/studio/start_screen.h"
#include "app/templates/templates.h"
#include "editors/animation/window_strip.h"
#include "editors/controls/controls_dialog.h"
#include "editors/timeline/timeline_view.h"
#include "editors/widgets/theme.h"
#include "editors/widgets/two_line_delegate.h"
#include "tests/ui/tour.h"
#include "tests/ui/tutorial.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QSettings>

namespace stirrup::test {
namespace {

void shootStudio(const QString& folder) {
    StudioDriver studio;
    studio.showPanel("Live");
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

void shootTutorial(const QString& folder) {
    StudioDriver studio("empty");
    followTheTutorial(studio, *studio.plugPad(), [&](const QString& name) {
        studio.send("mousemove 0 0");
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->grab().save(folder + "/" + name + ".png");
        else
            studio.saveScreenshot(folder + "/" + name + ".png");
    });
}

void shootAbility(const QString& folder) {
    StudioDriver studio("duel");
    studio.showPanel("Combos");
    studio.clickRow("GA_Finisher");
    auto* strip = qobject_cast<WindowStrip*>(studio.find("window strip"));
    studio.click(strip->viewport(), QPoint(qRound(strip->xOf(0.38)), 8));
    studio.send("mousemove 0 0");
    studio.waitTicks(30);
    studio.saveScreenshot(folder + "/ability.png");
}

void shootStartScreen(const QString& folder) {
    const TempFolder games;
    for (const char* name : {"Harbour", "Frontier"}) {
        createProject(games.path() / name, "empty");
        rememberProject(games.path() / name);
    }
    QSettings().setValue("placeForProjects", QDir::rootPath() + "games");
    StartScreen screen(StartScreen::Intent::any);
    // In place of this machine's folder for temporary files.
    for (QListWidgetItem* item : screen.findChild<QListWidget*>("recent projects")->findItems("", Qt::MatchContains))
        item->setData(TwoLineDelegate::helpRole, QDir::rootPath() + "games");
    screen.grab().save(folder + "/start.png");
}

void shootSaving(const QString& folder) {
    const std::string hero = "characters/Hero.json";
    StudioDriver studio;
    studio.command("light theme");
    studio.clickRow("Hero");
    studio.window->document().set(hero, "/maxWalkSpeed", 560);
    studio.window->document().set(hero, "/airControl", 0.5);
    studio.folder.write(hero, studio.folder.read(hero).insert(1, R"("coyoteTime": 0.2,)"));
    studio.find("conflict notice");
    studio.send("key ctrl+p");
    studio.type("jump");
    studio.send("mousemove 0 0");
    studio.saveScreenshot(folder + "/palette.png");
    studio.send("key Escape");
    studio.command("light theme");
    studio.click(studio.find("Compare…"));
    QWidget* dialog = studio.find("conflict table")->window();
    dialog->resize(720, 230);
    dialog->grab().save(folder + "/conflict.png");
}

void shootTable(const QString& folder) {
    StudioDriver studio;
    studio.clickRow("DT_Dismount");
    studio.window->simulation().playTake("MountAndRide");
    studio.send("mousemove 0 0");
    studio.waitUntil("the horse gallops", [&] { return studio.world().ticksDone >= 100; });
    studio.saveScreenshot(folder + "/table.png");

    studio.clickRow("AM_Dismount");
    studio.click(studio.find("sections strip"), QPoint(70, 60));
    studio.send("mousemove 0 0");
    studio.waitTicks(70);
    studio.saveScreenshot(folder + "/montage.png");
}

void shootCharacter(const QString& folder) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    studio.clickRow("Mannequin");
    document.set("animation/Mannequin.json", "/attachments", Json::Array{Json(Json::Object{{"isWeapon", true}})});
    studio.click(studio.find("show Run"));
    studio.send("mousemove 0 0");
    studio.waitTicks(70);
    studio.saveScreenshot(folder + "/rider.png");

    studio.click(studio.find("make from rider"));
    studio.clickMenuItem("A Blend Space");
    document.set("characters/Hero.json", "/rotationRate", 0);
    const auto pad = studio.plugPad();
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTX, 0.5);
    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.4);
    studio.send("mousemove 0 0");
    studio.waitTicks(60);
    studio.saveScreenshot(folder + "/blend-space.png");
}

void shootCombat(const QString& folder) {
    StudioDriver studio;
    const auto pad = studio.plugPad();
    studio.clickRow("AD_Supply");
    for (const char* button : {"Reset", "Go There"})
        studio.click(studio.find(button));
    studio.send("mousemove 0 0");
    studio.waitTicks(40);
    pad->setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    studio.waitUntil("it explodes", [&] { return studio.world().drops[0].state == DropState::destroyed; });
    studio.waitTicks(14);
    studio.saveScreenshot(folder + "/air-drop.png");

    pad->setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    studio.clickRow("Pistol");
    studio.window->simulation().playTake("Shotgun60Hz");
    studio.waitUntil("it is hit", [&] { return studio.world().ticksDone >= 32; });
    studio.saveScreenshot(folder + "/weapon.png");
}

void shootHud(const QString& folder) {
    StudioDriver studio("duel");
    studio.clickRow("HUD_Duel");
    studio.send("mousemove 0 0");
    studio.window->simulation().playTake("LockOn");
    studio.waitUntil("it locks on", [&] { return studio.world().players.front().hud.gauges.at(1).isActive; });
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/hud.png");
}

/// A row for each dismount clip, and a column for each moment of it.
void shootDismounts(const QString& folder) {
    StudioDriver studio;
    Viewport& viewport = studio.window->playArea().viewport();
    const QStringList sections{"StepOff",   "LegOver",  "Vault", "Roll",       "Leap",
                               "ClimbDown", "Backflip", "Dive",  "OverTheTail"};
    constexpr int moments = 7;
    const QSize cell(210, 150);
    QImage sheet(cell.width() * moments, cell.height() * static_cast<int>(sections.size()), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int row = 0; row < sections.size(); ++row) {
        for (int moment = 0; moment < moments; ++moment) {
            Auditioner& auditioner = studio.window->auditioner();
            Audition audition{"AM_Dismount", sections[row].toStdString()};
            auditioner.show(audition, Auditioner::Mode::still);
            audition.time = auditioner.section()->length() * (moment + 0.8) / (moments + 0.3);
            auditioner.show(audition, Auditioner::Mode::still);
            studio.waitTicks(row + moment == 0 ? 30 : 8);
            const QPixmap view = viewport.screen()
                                     ->grabWindow(studio.window->winId())
                                     .copy(QRect(viewport.mapTo(studio.window.get(), QPoint()), viewport.size()));
            painter.drawPixmap(moment * cell.width(), row * cell.height(),
                               view.scaled(cell, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation));
        }
        painter.setPen(Qt::black);
        painter.drawText(6, row * cell.height() + 15, QString(sections[row]).remove("Left"));
    }
    sheet.save(folder + "/dismounts.jpg", nullptr, 88);
}

void shootImport(const QString& folder) {
    const TempFolder source;
    source.write(
        "DefaultInput.ini",
        "[/Script/Engine.InputSettings]\n+AxisMappings=(AxisName=\"MoveForward\",Scale=1,Key=W)\n"
        "+AxisMappings=(AxisName=\"Turn\",Scale=1,Key=MouseX)\n+ActionMappings=(ActionName=\"Jump\",Key=SpaceBar)\n"
        "+ActionMappings=(ActionName=\"Crouch\",Key=C)\n+ActionMappings=(ActionName=\"Grab\",Key=Vive_Left_Grip_Click)"
        "\n");
    StudioDriver studio("empty");
    studio.send("key ctrl+shift+i");
    studio.click(studio.find("import source"));
    studio.find("import source")->setProperty("text", QString::fromStdString(source.name()));
    studio.send("key Return");
    studio.waitUntil("it is read", [&] { return studio.find("Import")->isEnabled(); });
    studio.find("import source")->setProperty("text", "D:/Games/Frontier");
    studio.find("Import")->window()->grab().save(folder + "/import.png");
}

void shootSolving(const QString& folder) {
    StudioDriver studio("duel");
    studio.clickRow("Hero");
    studio.click(studio.find("figure Jump height"));
    for (const auto& [figure, value] : {std::pair("want jump.height", "120"), {"want jump.airTime", "0.55"}}) {
        studio.click(studio.find(figure));
        studio.send("key ctrl+a");
        studio.type(value);
        studio.send("key Tab");
    }
    studio.waitUntil("it is solved", [&] { return studio.textOf("solve verdict").starts_with("These"); });
    studio.waitTicks(10);
    studio.find("solve")->grab().save(folder + "/solve.png");
    qobject_cast<QDialog*>(studio.find("solve"))->reject();

    emit studio.window->simulation().leewayRequested("LightLightHeavy");
    studio.clickRow("GA_Light");
    studio.send("mousemove 0 0");
    studio.waitUntil("the shares are in",
                     [&] { return studio.textOf("leeway shares").find('%') != std::string::npos; });
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/leeway.png");
}

void shootTimeline(const QString& folder) {
    StudioDriver studio;
    LiveSimulation& simulation = studio.window->simulation();
    simulation.playTake("DismountGalloping");
    studio.waitUntil("it has got off", [&] { return !simulation.isPlayingTake(); });
    studio.send("key F7");
    auto* view = qobject_cast<TimelineView*>(studio.find("timeline"));
    const Lanes::Id rows{Lanes::Group::table, "DT_Dismount"};
    studio.waitTicks(10);
    studio.click(view->viewport(),
                 view->pointOf(simulation.history().lanes().all().at(rows).front().first, {Lanes::Group::mode}));
    studio.send("mousemove 0 0");
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/timeline.png");

    simulation.loop(studio.window->document().project().named("WalkTurnJump")->as<Take>(), "WalkTurnJump");
    studio.clickRow("Hero");
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 420);
    simulation.currentLoop()->keepAsBaseline();
    studio.window->document().set("characters/Hero.json", "/jumpZVelocity", 560);
    simulation.currentLoop()->setView(TakeLoop::View::side);
    simulation.currentLoop()->showTicks(95);
    studio.send("mousemove 0 0");
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/compare.png");

    studio.click(studio.find("Stop"));
    studio.window->document().set("input/IMC_Default.json", "/mappings/16/triggers/0/tapReleaseTimeThreshold", 0.15);
    studio.window->document().set("input/IMC_Default.json", "/mappings/4/modifiers", {});
    studio.clickRow("IMC_Default");
    studio.showPanel("Problems");
    studio.waitTicks(20);
    studio.saveScreenshot(folder + "/advice.png");
    studio.send("key ctrl+m");
    saveControls(qobject_cast<ControlsDialog*>(studio.find("controls map"))->map(), folder + "/controls.png");
}

void shootPlayers(const QString& folder) {
    StudioDriver studio;
    LiveSimulation& simulation = studio.window->simulation();
    simulation.playTake("OnlineDuel");
    studio.click(studio.find("show server view"));
    studio.send("mousemove 0 0");
    studio.waitUntil("a shot has been seen", [&] {
        return simulation.history().lanes().all().contains({Lanes::Group::combat, "Hurt"});
    });
    simulation.showTick(simulation.history().lanes().all().at({Lanes::Group::combat, "Hurt"}).front().first);
    studio.waitTicks(90);
    studio.saveScreenshot(folder + "/online.png");

    const auto pad = studio.plugPad();
    studio.click(studio.find("Online"));
    studio.click(studio.find("Players"));
    studio.find("player 1");
    pad->setButton(SDL_CONTROLLER_BUTTON_A, true);
    studio.click(studio.find("player 2")->findChild<QWidget*>("Change Keys"));
    studio.window->document().set("input/PlayerTwo.json", "/keys",
                                  Json::Object{{"Jump", Json::Array{Json(), "Gamepad_RightTrigger"}}});
    studio.waitTicks(20);
    studio.find("player 2")->window()->grab().save(folder + "/players.png");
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
    stirrup::applyTheme(QApplication::arguments().contains("light") ? stirrup::Theme::light : stirrup::Theme::dark);
    const QString folder = QApplication::arguments().value(1, ".");
    const QString only = QApplication::arguments().value(2);
    using namespace stirrup::test;
    for (const auto& [name, shoot] : {std::pair("studio", &shootStudio),
                                      {"tour", &shootTour},
                                      {"tutorial", &shootTutorial},
                                      {"start", &shootStartScreen},
                                      {"saving", &shootSaving},
                                      {"movement", &shootMovement},
                                      {"table", &shootTable},
                                      {"ability", &shootAbility},
                                      {"character", &shootCharacter},
                                      {"combat", &shootCombat},
                                      {"hud", &shootHud},
                                      {"dismounts", &shootDismounts},
                                      {"import", &shootImport},
                                      {"timeline", &shootTimeline},
                                      {"solving", &shootSolving},
                                      {"players", &shootPlayers}})
        if (only.isEmpty() || only == name)
            shoot(folder);
    if (only == "gallery")
        shootGallery(folder);
}
