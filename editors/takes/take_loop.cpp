#include "editors/takes/take_loop.h"

namespace stirrup {

namespace {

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

void drawGhost(Drawing& drawing, const Path::Point& point, const Character& character, const QColor& color) {
    const Capsule body = capsuleOf({.position = point.feet, .isCrouched = point.isCrouched}, character);
    drawing.capsule(body, color, 2.5);
    drawing.line(body.center, body.center + math::viewDirection(point.facing, 0) * (body.radius * 1.6), color, 2.5);
}

/// Those of the player's character and weapons.
std::vector<ShownFigure> playersFigures(const Project& project, int tickRate) {
    const ProjectSettings& settings = *project.definitions().settings;
    std::vector<FigureRef> figures;
    std::vector<AssetRef> own{settings.character, settings.weapon};
    own.insert(own.end(), settings.weapons.begin(), settings.weapons.end());
    for (const AssetRef& one : own)
        if (const Asset* asset = project.named(one.name);
            asset && std::ranges::count(figures, asset->name, &FigureRef::asset) == 0)
            std::ranges::move(figuresOf(project, *asset, tickRate), std::back_inserter(figures));
    Draft draft(project);
    const Readings readings = measure(draft, figures);
    std::vector<ShownFigure> shown;
    for (size_t index = 0; index < figures.size(); ++index)
        shown.push_back({figures[index], readings[index]});
    return shown;
}

} // namespace

QColor TakeLoop::colorOf(size_t age) {
    constexpr std::array<QColor, mostGhosts + 1> byAge{
        {{0x2f, 0x86, 0xe8}, {0xf0, 0x80, 0x14}, {0xc0, 0x5c, 0xe0}, {0x22, 0xa8, 0x6a}, {0xe8, 0x4a, 0x6a}}};
    return byAge.at(age);
}

TakeLoop::TakeLoop(const Document& document, const std::shared_ptr<const Take>& take, QString name)
    : document_(document), take_(take), name_(std::move(name)) {
    connect(&document, &Document::changed, this, &TakeLoop::simulateAgain);
    keepAsBaseline();
}

void TakeLoop::keepAsBaseline() {
    const auto now = std::make_shared<Project>(document_.project());
    now->readAwaited();
    // One that is the same as the present values would only hide behind the new one.
    if (!ghosts_.empty() && (!comparison_.difference || isComparing_))
        ghosts_.pop_back();
    else if (!ghosts_.empty())
        ghosts_.back().path = comparison_.first;
    if (ghosts_.size() == mostGhosts)
        ghosts_.erase(ghosts_.begin());
    ghosts_.push_back({{}, now->definitions().character, playersFigures(*now, ownTickRate())});
    baseline_ = now;
    trace_.reset();
    simulateAgain();
}

void TakeLoop::forgetEarlierGhosts() {
    ghosts_.erase(ghosts_.begin(), ghosts_.end() - 1);
    emit compared();
}

void TakeLoop::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    emit controlled();
}

void TakeLoop::setView(View view) {
    view_ = view;
    emit controlled();
}

void TakeLoop::showTicks(long long ticks) {
    if (ticks < playback_->world.nextTick())
        startOver();
    while (playback_->world.nextTick() < ticks && !playback_->isOver())
        tick();
    setPaused(true);
    emit scrubbed();
}

void TakeLoop::runUntil(double time) {
    startOver();
    while (time_ < time - 1e-9 && !playback_->isOver())
        tick();
}

void TakeLoop::compareWith(RecordedTrace trace) {
    trace_ = std::make_shared<RecordedTrace>(std::move(trace));
    comparison_ = {};
    ghosts_.back().figures.clear();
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
    figures_ = playersFigures(project, tickRate_.value_or(ownTickRate()));
    if (take_->length() <= mostTicksInAFrame) {
        comparison_ = compareWithGhost(trace_.get(), *baseline_, {project, take_, tickRate_});
        runUntil(time_);
        emit compared();
        return;
    }
    runUntil(isPaused_ ? time_ : 0);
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
    for (size_t age = ghosts_.size(); age > 0; --age) {
        const Sample& ghost = ghosts_[ghosts_.size() - age];
        const Path& path = age == 1 ? comparison_.first : ghost.path;
        drawing.showsThrough = false;
        drawPath(drawing, path, colorOf(age), 2);
        drawing.showsThrough = true;
        if (age > 1 || comparison_.difference)
            drawGhost(drawing, path.at(time_), *ghost.character, colorOf(age));
    }
    drawing.showsThrough = false;
    drawPath(drawing, comparison_.second, colorOf(0), 3);
    drawing.showsThrough = true;
    if (comparison_.difference)
        drawing.dot(comparison_.second.at(comparison_.difference->time).feet, Qt::white, 9);
}

} // namespace stirrup
