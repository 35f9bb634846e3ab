#include "editors/takes/take_loop.h"

namespace stirrup {

namespace {

constexpr QColor ghostColor{0xff, 0x8a, 0x1e};
constexpr QColor ownColor{0x1f, 0x6f, 0xd0};
/// A longer take is compared off the GUI thread, and starts over after an edit.
constexpr int mostTicksInAFrame = 1200;
constexpr size_t mostPointsDrawn = 1500;

void drawPath(Drawing& drawing, const Path& path, const QColor& color, double width) {
    const size_t stride = path.points.size() / mostPointsDrawn + 1;
    for (size_t i = stride; i < path.points.size(); i += stride) {
        const auto& [from, to] = std::tie(path.points[i - stride], path.points[i]);
        if (from.feet != to.feet && distance(from.feet, to.feet) < 100 + 5000 * (to.time - from.time)) // No teleport.
            drawing.line(from.feet + worldUp * width, to.feet + worldUp * width, color, width);
    }
}

Comparison compareWithGhost(const RecordedTrace* trace, const Project& baseline, const Variant& now,
                            const std::atomic<bool>* stop = nullptr) {
    if (trace)
        return compareWithTrace(*trace, now, usualTolerance, stop).comparison;
    return compare({baseline, now.take}, now, TryFirst::withoutEdits, stop);
}

} // namespace

TakeLoop::TakeLoop(const Document& document, const std::shared_ptr<const Take>& take, QString name)
    : document_(document), take_(take), name_(std::move(name)) {
    connect(&document, &Document::changed, this, &TakeLoop::simulateAgain);
    keepAsBaseline();
}

void TakeLoop::keepAsBaseline() {
    const auto now = std::make_shared<Project>(document_.project());
    now->readAwaited();
    baseline_ = now;
    trace_.reset();
    simulateAgain();
}

void TakeLoop::compareWith(RecordedTrace trace) {
    trace_ = std::make_shared<RecordedTrace>(std::move(trace));
    comparison_ = {};
    setTickRate(std::nullopt);
}

void TakeLoop::setTickRate(std::optional<int> tickRate) {
    tickRate_ = tickRate;
    simulateAgain();
}

/// It plays as it was compared.
void TakeLoop::startOver() {
    playback_ = std::make_unique<Playback>(comparison_.leavesEditsOut ? withoutEdits(take_) : take_,
                                           document_.project(), tickRate_);
    time_ = 0;
}

void TakeLoop::simulateAgain() {
    const Project& project = document_.project();
    if (take_->length() <= mostTicksInAFrame) {
        const double until = time_;
        comparison_ = compareWithGhost(trace_.get(), *baseline_, {project, take_, tickRate_});
        startOver();
        while (time_ < until - 1e-9 && !playback_->isOver())
            tick();
        emit compared();
        return;
    }
    startOver();
    isComparing_ = true;
    emit compared();
    job_.start([this, before = *baseline_, now = project, take = take_, rate = tickRate_,
                trace = trace_](const std::atomic<bool>& stop) {
        return [this, found = compareWithGhost(trace.get(), before, {now, take, rate}, &stop)] {
            comparison_ = found;
            isComparing_ = false;
            emit compared();
        };
    });
}

bool TakeLoop::tick() {
    const bool startsOver = playback_->isOver();
    if (startsOver)
        startOver();
    playback_->tick({&stepLog_});
    time_ += playback_->world.dt();
    return startsOver;
}

void TakeLoop::draw(Drawing& drawing) const {
    if (comparison_.first.points.empty())
        return;
    drawing.showsThrough = false;
    drawPath(drawing, comparison_.first, ghostColor, 2);
    drawPath(drawing, comparison_.second, ownColor, 3);
    drawing.showsThrough = true;
    if (!comparison_.difference)
        return;
    drawing.dot(comparison_.second.at(comparison_.difference->time).feet, Qt::white, 9);
    const Path::Point ghost = comparison_.first.at(time_);
    const Capsule body =
        capsuleOf({.position = ghost.feet, .isCrouched = ghost.isCrouched}, *baseline_->definitions().character);
    drawing.capsule(body, ghostColor, 2.5);
    drawing.line(body.center, body.center + math::viewDirection(ghost.facing, 0) * (body.radius * 1.6), ghostColor,
                 2.5);
}

} // namespace stirrup
