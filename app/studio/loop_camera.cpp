#include "app/studio/loop_camera.h"

#include "editors/takes/take_loop.h"

#include <QMouseEvent>
#include <QWidget>

namespace stirrup {

namespace {

/// A longer way is not shown whole: the camera goes along with the player.
constexpr double widestFraming = 2400;

} // namespace

LoopCamera::LoopCamera(Preview& preview, QWidget& view) : preview_(preview), view_(view) {
    view.installEventFilter(this);
}

void LoopCamera::frameFromTheSide(const TakeLoop& loop) {
    const Comparison& found = loop.comparison();
    const Vec3 player = loop.playback().world.players.front().character.position;
    const Vec3 start = found.first.points.empty() ? player : found.first.points.front().feet;
    Vec3 way{};
    for (const Path::Point& point : found.first.points)
        way = lengthSquared(horizontal(point.feet - start)) > lengthSquared(way) ? horizontal(point.feet - start) : way;
    const double heading =
        length(way) > 20 ? math::atan2(way.y, way.x) : loop.playback().world.players.front().character.facing;
    const math::Yaw along(heading);
    Bounds all = Bounds::around({}, {150, 0, 0});
    const auto add = [&](const Path& path) {
        for (const Path::Point& point : path.points) {
            const Vec3 feet = along.turnBack(point.feet - start);
            all = all.joined({feet, feet + worldUp * (2 * preview_.definitions().character->capsuleHalfHeight)});
        }
    };
    add(found.first);
    add(found.second);
    for (const TakeLoop::Sample& ghost : loop.ghosts())
        add(ghost.path);

    const Vec3 size = all.max - all.min;
    const double across = std::max(size.x, size.z * camera_.screen.width() / camera_.screen.height());
    camera_.target = across <= widestFraming ? start + along.turn(all.center()) : player + worldUp * 120.0;
    camera_.distance = std::min(across, widestFraming) * 0.6 / math::tan(camera_.view().fieldOfView / 2) + 100;
    // From whichever side nothing is in the way. The first has the player go from left to right.
    // It keeps to that side, so that an edit never turns the picture round.
    if (isPlaced_) {
        camera_.yaw = heading + side_.x;
        camera_.pitch = side_.y;
        return;
    }
    const Scene& scene = preview_.definitions().stage->scene;
    for (const auto& [turn, pitch] : {std::pair(-90, -6), {90, -6}, {-90, -30}, {90, -30}, {-90, -6}}) {
        side_ = {turn, pitch};
        camera_.yaw = heading + turn;
        camera_.pitch = pitch;
        if (!scene.castRay(camera_.target, camera_.view().position - camera_.target))
            break;
    }
}

std::optional<CameraView> LoopCamera::view() {
    const TakeLoop* loop = preview_.transport.currentLoop();
    if (!loop || loop->view() == TakeLoop::View::players) {
        isPlaced_ = false;
        return std::nullopt;
    }
    camera_.screen = QSizeF(view_.size()).expandedTo({1, 1});
    if (!isPlaced_ || loop->view() == TakeLoop::View::side)
        frameFromTheSide(*loop);
    isPlaced_ = true;
    return camera_.view();
}

bool LoopCamera::eventFilter(QObject*, QEvent* event) {
    TakeLoop* loop = preview_.transport.currentLoop();
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!loop || (!mouse && event->type() != QEvent::Wheel))
        return false;
    const auto takeOver = [&] {
        if (loop->view() != TakeLoop::View::free)
            loop->setView(TakeLoop::View::free);
        view();
    };
    if (!mouse) {
        takeOver();
        camera_.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
    } else if (event->type() != QEvent::MouseMove) {
        heldAt_ = mouse->buttons() != Qt::NoButton ? std::optional(mouse->position()) : std::nullopt;
    } else if (heldAt_) {
        takeOver();
        const QPointF way = mouse->position() - *heldAt_;
        heldAt_ = mouse->position();
        mouse->buttons() == Qt::LeftButton ? camera_.orbit(way) : camera_.pan(way);
    }
    return true;
}

} // namespace stirrup
