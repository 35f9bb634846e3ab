#include "app/studio/recording.h"

#include "app/viewport/viewport.h"
#include "core/assets/files.h"
#include "editors/controls/pad_picture.h"
#include "editors/exchange/video_file.h"

#include <QEventLoop>
#include <QPointer>

namespace stirrup {

namespace {

constexpr int mostFramesPerSecond = 60;
/// Shaders, shadows and models take this many to reach the renderer.
constexpr int framesToWarmUp = 12;

QImage nextFrameOf(Viewport& viewport) {
    using namespace std::chrono_literals;
    QEventLoop untilDrawn;
    QImage frame;
    viewport.capture([&frame, waiting = QPointer(&untilDrawn)](const QImage& image) {
        if (!waiting)
            return;
        frame = image.convertToFormat(QImage::Format_RGB32);
        waiting->quit();
    });
    QTimer::singleShot(30s, &untilDrawn, &QEventLoop::quit);
    untilDrawn.exec();
    if (frame.isNull())
        throw FileError("the view has stopped drawing. Keep the window open, and not minimised, while it is recorded.");
    return frame;
}

} // namespace

Footage footageOfTake(LiveSimulation& simulation) {
    simulation.setHeld(true);
    return {simulation.lengthOfTake(), simulation.world().tickRate,
            [&simulation](long long) { simulation.showTick(simulation.history().end()); }};
}

Footage footageOfSpan(LiveSimulation& simulation, long long first, long long last) {
    if (last >= first)
        simulation.showTick(first);
    return {last - first + 1, simulation.world().tickRate, [&simulation](long long tick) {
                if (tick > 0)
                    simulation.showNextTick();
            }};
}

Footage footageOfLoop(LiveSimulation& simulation) {
    TakeLoop& loop = *simulation.currentLoop();
    loop.showTicks(0);
    return {loop.length(), loop.playback().world.tickRate, [&simulation](long long) { simulation.showNextTick(); }};
}

bool recordVideo(const Footage& footage, LiveSimulation& simulation, Viewport& viewport, const QString& file,
                 const std::function<bool(double share)>& goOn) {
    const int framesPerSecond = std::min(footage.tickRate, mostFramesPerSecond);
    VideoFile video(file, framesPerSecond);
    if (!viewport.canDraw())
        throw FileError("a video is made of the 3D view, which needs OpenGL 3.3. Update the graphics driver.");
    KeyState::Keys pressed;
    long long frames = 0;
    for (long long tick = 0; tick < footage.ticks; ++tick) {
        footage.show(tick);
        const KeyState keys = simulation.world().players.front().input.keys;
        pressed |= keys.isDown;
        if (tick * framesPerSecond < frames * footage.tickRate)
            continue;
        emit simulation.caughtUp();
        for (int round = 0; frames == 0 && round < framesToWarmUp; ++round)
            nextFrameOf(viewport);
        QImage frame = nextFrameOf(viewport);
        drawPadOn(frame, keys, std::exchange(pressed, {}));
        video.add(frame);
        ++frames;
        if (!goOn(static_cast<double>(tick + 1) / static_cast<double>(footage.ticks)))
            return false;
    }
    video.finish();
    return true;
}

} // namespace stirrup
