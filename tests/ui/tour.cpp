#include "tests/ui/tour.h"

#include "editors/document/asset_operations.h"
#include "editors/takes/take_loop.h"
#include "editors/timeline/timeline_view.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "tests/support/game.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QDialog>
#include <QProcess>
#include <QTemporaryDir>
#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {

void shootTour(const QString& folder) {
    constexpr int ticksInFrame = 5;
    StudioDriver studio("duel");
    LiveSimulation& simulation = studio.window->simulation();
    Document& document = studio.window->document();
    const QTemporaryDir frames;
    int count = 0;
    const auto shoot = [&] {
        emit simulation.caughtUp();
        QTest::qWait(250);
        studio.saveScreenshot(frames.filePath(QString::number(count++) + ".png"));
    };

    studio.command("GA_Light");
    simulation.playTake("LightLightHeavy");
    simulation.setHeld(true);
    const long long first = simulation.history().end();
    for (int tick = 1; tick <= 130; ++tick) {
        simulation.showTick(simulation.history().end());
        if (tick % ticksInFrame != 0)
            continue;
        studio.window->findChild<TimelineView*>()->frame(first + tick - 150, first + tick);
        shoot();
    }

    studio.command("Hero");
    const Json hop =
        tree("{'type': 'take', 'ticks': 135, 'players': [{'yaw': 90}], 'events': [{'tick': 0, 'key': 'W', 'value': 1}, "
             "{'tick': 20, 'key': 'SpaceBar', 'value': 1}]}");
    simulation.loop(document.project().compileAlone(assetFileFromTree("Hop.json", hop)).as<Take>(), "a jump");
    simulation.currentLoop()->setView(TakeLoop::View::side);
    const int drag = document.newGesture();
    for (int frame = 0; frame < 34; ++frame) {
        document.set("characters/Hero.json", "/jumpZVelocity", 700 - 20 * std::min(frame, 9), drag);
        simulation.currentLoop()->showTicks(static_cast<long long>(std::max(frame - 9, 0)) * ticksInFrame);
        shoot();
    }
    studio.window->journal().discard();
    if (QProcess::execute("ffmpeg",
                          {"-loglevel", "error", "-y", "-framerate", "12", "-i", frames.filePath("%d.png"), "-vf",
                           "scale=1024:-1:flags=lanczos,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none",
                           folder + "/tour.gif"}) != 0)
        throw std::runtime_error("ffmpeg could not make tour.gif");
}

void shootGallery(const QString& folder) {
    for (const Theme theme : {Theme::dark, Theme::light}) {
        applyTheme(theme);
        StudioDriver studio;
        const QString start = folder + (theme == Theme::dark ? "/dark " : "/light ");
        constexpr std::array panels{"Timeline", "Live", "Chain", "Tests", "Problems", "Combos"};
        for (const char* type : {"rebinds", "blendSpace", "clipFolder"}) // The sample has none.
            createAsset(studio.window->document(), type, std::string("New") + type);
        std::set<std::string_view> types;
        for (const auto& [path, asset] : studio.window->document().project().assets()) {
            if (!types.insert(asset.type->name()).second)
                continue;
            emit studio.window->document().revealRequested(path, {});
            studio.showPanel(panels[types.size() % panels.size()]);
            QTest::qWait(300);
            studio.saveScreenshot(start + "editor " + qs(asset.type->name()) + ".png");
        }
        studio.command("IMC_Default");
        for (const char* command : {"new project", "import from", "export", "players", "controls map", "new ability",
                                    "new character", "tap and hold", "context while", "shortcuts"}) {
            studio.command(command);
            QDialog* dialog = nullptr;
            studio.waitUntil(
                command, [&] { return (dialog = qobject_cast<QDialog*>(QApplication::activeWindow())) != nullptr; });
            dialog->grab().save(start + "dialog " + command + ".png");
            dialog->reject();
            studio.waitUntil("the dialog has gone",
                             [&] { return QApplication::activeWindow() == studio.window.get(); });
        }
    }
}

} // namespace stirrup::test
