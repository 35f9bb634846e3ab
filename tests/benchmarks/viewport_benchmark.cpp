// The viewport's frame rate against an empty Qt 3D window's, and the studio's load while paused.
#include "app/viewport/viewport.h"
#include "core/models/loaders.h"
#include "editors/widgets/theme.h"
#include "tests/benchmarks/targets.h"
#include "tests/support/game.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>
#include <Qt3DRender/QRenderSettings>

#include "core/assets/pointer.h"
#include "editors/hud/hud_painter.h"
#include "editors/overlays/combat_overlay.h"
#include "tests/support/sample_game.h"
#include <QAbstractScrollArea>
#include <QScrollBar>
#include <ctime>
#include <fmt/format.h>

namespace stirrup::test {
namespace {

constexpr QSize size720p{1280, 720};
constexpr int warmUp = 2000;
constexpr int measured = 5000;

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double rateOf(int& frames) {
    runFor(warmUp);
    frames = 0;
    const Clock::time_point start = Clock::now();
    runFor(measured);
    return frames / std::chrono::duration<double>(Clock::now() - start).count();
}

/// It only clears the screen, in the format that the viewport chose.
double emptyFrameRate() {
    const QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    Qt3DExtras::Qt3DWindow window(nullptr, Qt3DRender::API::OpenGL);
    window.setFormat(format);
    QSurfaceFormat::setDefaultFormat(format);
    window.renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::Always);
    auto* root = new Qt3DCore::QEntity;
    auto* action = new Qt3DLogic::QFrameAction;
    root->addComponent(action);
    int frames = 0;
    QObject::connect(action, &Qt3DLogic::QFrameAction::triggered, [&] { ++frames; });
    window.setRootEntity(root);
    window.resize(size720p);
    window.show();
    return rateOf(frames);
}

/// With a tick for each frame, so that every frame must be drawn.
double frameRateOf(const std::function<Picture()>& nextPicture, QSize size = size720p, double refreshRate = 60) {
    Viewport viewport;
    viewport.setRefreshRate(refreshRate);
    int frames = 0;
    QObject::connect(&viewport, &Viewport::frameDone, [&] {
        ++frames;
        viewport.draw(nextPicture());
    });
    viewport.setCountingFrames(true);
    viewport.resize(size);
    viewport.show();
    return rateOf(frames);
}

/// The sample, walking and turning.
double sampleFrameRate() {
    Game game = sampleGame();
    game.press(Key::W);
    return frameRateOf([&] { return pictureOf(game.set(Key::MouseX, 5).run().world, game.definitions, 0); });
}

/// On a display of 144 Hz, in a view that is small enough for a software renderer to keep up.
double fastFrameRate() {
    Game game = sampleGame();
    return frameRateOf([&] { return pictureOf(game.set(Key::MouseX, 5).run().world, game.definitions, 0); }, {320, 180},
                       144);
}

/// The sample with the corpus's Knight as its rider, if that is there.
void measureKnight(Targets& targets, double empty) {
    const std::filesystem::path knight = STIRRUP_SOURCE_DIR "/../shared/corpus/models/Knight.glb";
    if (!exists(knight))
        return fmt::print("The Knight was not measured, since there is no corpus beside the project\n");
    Game game = sampleGame();
    const Clock::time_point start = Clock::now();
    game.asset("Knight", "rider", "'file': '" + toUtf8(knight) + "'");
    targets.atMost("Loading the Knight and its clips, in s",
                   std::chrono::duration<double>(Clock::now() - start).count(), 1);
    Json hero = game.project.named("Hero")->canonical.tree;
    hero.set("rider", "Knight");
    game.project.put(assetFileFromTree("characters/Hero.json", hero));
    game.erase("Cowboy").press(Key::W);
    if (game.definitions.rules->riderAt(game.definitions.character->rider.index).figure->rig->find("handslot.r") < 0)
        throw std::runtime_error("The Knight did not load.");
    const double rate =
        frameRateOf([&] { return pictureOf(game.set(Key::MouseX, 5).run().world, game.definitions, 0); });
    targets.atLeast(fmt::format("That with the Knight, at {:.1f} fps", rate), rate / empty, 0.7);
}

/// The sample's drop from nine metres, blown up again every second, under the HUD.
double explosionFrameRate() {
    Game game = sampleGame();
    place(game.world, 0, game.definitions, {game.world.drops[0].spot - Vec3(900, 0, 0)});
    const Effect& effect = *game.project.named("FX_Explosion")->as<Effect>();
    HudPainter hud;
    return frameRateOf([&] {
        const long long sinceBlast = game.world.ticksDone % 60;
        game.world.drops[0].order = sinceBlast == 0 ? DropOrder::destroy : DropOrder::none;
        Picture picture = pictureOf(game.run().world, game.definitions, 0);
        drawBurst(picture.overlay, effect, game.world.drops[0].position + worldUp * 100.0, worldUp,
                  static_cast<double>(sinceBlast) / 60, 0, picture.camera);
        picture.overlay.panels = hud.paint({}, game.player().hud, {}, size720p, 1);
        return picture;
    });
}

struct LargeTableTimes {
    double edit;
    double slowestScroll;
};

/// In milliseconds, for a table of 5,000 rows that is scrolled a page at a time while it is being checked.
LargeTableTimes timeLargeTable() {
    StudioDriver studio;
    Document& document = studio.window->document();
    const std::string path = "tables/DT_Dismount.json";
    Json::Array rows = studio.tree("DT_Dismount")["rows"].items();
    for (int i = 0; rows.size() < 5000; ++i) {
        Json row = rows[i];
        row.set("name", fmt::format("Row{}", i));
        pointer::make(row, "/when/slopeAngle") = Json::Object{{"from", i / 100.0}};
        rows.push_back(std::move(row));
    }
    document.set(path, "/rows", rows);
    studio.clickRow("DT_Dismount");
    const auto time = [](const auto& run) {
        const Clock::time_point start = Clock::now();
        run();
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    auto* grid = qobject_cast<QAbstractScrollArea*>(studio.find("rows grid"));
    LargeTableTimes times{time([&] { document.set(path, "/rows/0/transitionTime", 0.5); }), 0};
    for (int page = 0; page < 200; ++page)
        times.slowestScroll = std::max(times.slowestScroll, time([&] {
                                           grid->verticalScrollBar()->setValue(page * 24);
                                           grid->viewport()->repaint();
                                       }));
    return times;
}

/// All threads of the whole studio, as a percentage of one core.
double pausedLoad() {
    StudioDriver studio;
    const auto pad = studio.plugPad();
    studio.send("key F6");
    runFor(warmUp);
    const std::clock_t before = std::clock();
    runFor(measured);
    return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / (measured / 1000.0);
}

} // namespace
} // namespace stirrup::test

int main(int argc, char** argv) {
    using namespace stirrup::test;
    const QApplication application(argc, argv);
    stirrup::applyTheme();
    const double sample = sampleFrameRate();
    const double explosion = explosionFrameRate();
    const double empty = emptyFrameRate();
    fmt::print("At 1280 x 720: the sample {:.1f} fps, an explosion {:.1f}, an empty window {:.1f}\n", sample, explosion,
               empty);
    Targets targets;
    targets.atLeast("Frame rate against an empty viewport's", sample / empty, 0.8);
    targets.atLeast("That during an explosion", explosion / empty, 0.7);
    measureKnight(targets, empty);
    targets.atLeast("Frames a second on a display of 144 Hz, in a small view", fastFrameRate(), 120);
    targets.atMost("Percent of a core while paused, with a pad", pausedLoad(), 5);
    const LargeTableTimes table = timeLargeTable();
    targets.atMost("Slowest page of a 5,000-row table, in ms", table.slowestScroll, 16);
    fmt::print("An edit of that table takes {:.0f} ms\n", table.edit);
    return targets.exitStatus();
}
