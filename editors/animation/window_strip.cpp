#include "editors/animation/window_strip.h"

#include "core/analysis/abilities/ability_links.h"
#include "core/assets/pointer.h"
#include "editors/animation/auditioner.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/text.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace stirrup {

namespace {

constexpr int mostRowsInSight = 9;
constexpr double gripReach = 5;

} // namespace

WindowStrip::WindowStrip(const FieldRef& asset, FindCourse findCourse)
    : asset_(asset), findCourse_(std::move(findCourse)) {
    setObjectName("window strip");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(rowHeight);
    viewport()->setMouseTracking(true);
    setToolTip(
        tr("<p>Drag a bar or its ends, or click it for its fields. Drag elsewhere to scrub, and double-click to add a "
           "window there.</p><p>Space plays, and the arrow keys step a tick.</p>"));
    asset.watch(this, [this] { refresh(); });
    const auto followPlayhead = [this] {
        if (isVisible() && playhead() != paintedPlayhead_)
            viewport()->update();
    };
    connect(&asset.context().services.auditioner, &Auditioner::changed, this, followPlayhead);
    connect(&asset.context().services.preview, &Preview::ticked, this, followPlayhead);
}

const Rules& WindowStrip::rules() const {
    return *asset_.context().project().definitions().rules;
}

int WindowStrip::tickRate() const {
    return asset_.context().services.preview.world().tickRate;
}

std::optional<Course> WindowStrip::course() const {
    return asset_.context().asset() ? findCourse_(rules()) : std::nullopt;
}

void WindowStrip::refresh() {
    const std::optional<Course> shown = course();
    const int rows = shown ? std::max(static_cast<int>(shown->windows.size()), 1) : 0;
    setFixedHeight(shown ? rulerHeight + rowHeight * std::min(rows, mostRowsInSight) + 2 : 0);
    verticalScrollBar()->setRange(0, rowHeight * std::max(rows - mostRowsInSight, 0));
    if (shown && !drag_) {
        double latest = shown->length != forEver ? shown->length : 1;
        for (const TimedWindow& timed : shown->windows)
            latest = std::max({latest, timed.from, timed.to != forEver ? timed.to : 0});
        seconds_ = std::max(latest * 1.1, 0.25);
    }
    viewport()->update();
}

double WindowStrip::xOf(double time) const {
    return captionWidth + (viewport()->width() - captionWidth) * std::min(time / seconds_, 1.0);
}

long long WindowStrip::tickAt(double x) const {
    return std::max(
        std::llround((x - captionWidth) / std::max(viewport()->width() - captionWidth, 1) * seconds_ * tickRate()),
        0LL);
}

double WindowStrip::timeOf(long long tick) const {
    const long long milliseconds = tick * 1000 / tickRate();
    return static_cast<double>(milliseconds) / 1000;
}

QRectF WindowStrip::barOf(const Course& course, int place) const {
    const TimedWindow& timed = course.windows[place];
    const long long opens = firstTickAt(timed.from, tickRate());
    const double end = timed.to != forEver ? timed.to : course.length;
    const long long closes = actsOnce(*timed.window) ? opens + 1 : std::max(firstTickAt(end, tickRate()), opens + 1);
    const double left = xOf(static_cast<double>(opens) / tickRate());
    return {left, rulerHeight + place * rowHeight - verticalScrollBar()->value() + 2.0,
            std::max(xOf(static_cast<double>(closes) / tickRate()) - left, 4.0), rowHeight - 4.0};
}

std::optional<double> WindowStrip::auditionTime(const Course& course) const {
    const std::optional<Audition>& shown = asset_.context().services.auditioner.audition();
    const Audition own = auditionOf(course, rules());
    const bool isOwn =
        shown && shown->ability == own.ability && shown->montage == own.montage && shown->section == own.section;
    return isOwn ? std::optional(shown->time) : std::nullopt;
}

std::optional<double> WindowStrip::playhead() const {
    const std::optional<Course> shown = course();
    if (!shown)
        return std::nullopt;
    if (asset_.context().services.auditioner.audition())
        return auditionTime(*shown);
    // A rewind or a take can run other rules than the project's.
    const Preview& preview = asset_.context().services.preview;
    const Rules& running = *preview.definitions().rules;
    const Player& player = preview.world().players.front();
    if (shown->ability >= 0) {
        const RunningAbility* own =
            player.abilities.find(findByName(running.abilities, rules().abilities[shown->ability].name));
        return own ? std::optional(own->time) : std::nullopt;
    }
    const Playing& playing = player.animator.playing;
    const bool isOwn = !playing.isStopping && playing.section >= 0 &&
                       playing.in(running.montages)->source == shown->section &&
                       playing.montage == findByName(running.montages, rules().montages[shown->montage].name);
    return isOwn ? std::optional(playing.time * playing.in(running.montages)->manner().playRate) : std::nullopt;
}

void WindowStrip::audition(double time, bool plays) const {
    if (const std::optional<Course> shown = course()) {
        Audition wanted = auditionOf(*shown, rules());
        wanted.time = std::clamp(time, 0.0, std::min(shown->length, seconds_));
        asset_.context().services.auditioner.show(wanted, plays ? Auditioner::Mode::looping : Auditioner::Mode::still);
    }
}

void WindowStrip::togglePlaying() {
    const std::optional<Course> shown = course();
    const std::optional<double> time = shown ? auditionTime(*shown) : std::nullopt;
    audition(time.value_or(0), !time || !asset_.context().services.auditioner.isPlaying());
}

WindowStrip::Drag WindowStrip::dragAt(const Course& course, QPointF point) const {
    const double x = point.x();
    Drag drag{.grabbed = tickAt(x)};
    if (point.y() < rulerHeight) {
        if (course.ability >= 0 && course.length != forEver && std::abs(x - xOf(course.length)) <= gripReach)
            drag.grip = Grip::duration;
        return drag;
    }
    const int place = static_cast<int>(point.y() - rulerHeight + verticalScrollBar()->value()) / rowHeight;
    if (place >= std::ssize(course.windows))
        return drag;
    const QRectF bar = barOf(course, place);
    if (x >= captionWidth - gripReach && (x < bar.left() - gripReach || x > bar.right() + gripReach))
        return drag;
    const double inside = std::min(gripReach, bar.width() / 4);
    drag.grip = Grip::bar;
    if (!actsOnce(*course.windows[place].window) && x >= captionWidth - gripReach && x < bar.left() + inside)
        drag.grip = Grip::opening;
    else if (!actsOnce(*course.windows[place].window) && x > bar.right() - inside)
        drag.grip = Grip::closing;
    drag.place = place;
    drag.from = firstTickAt(course.windows[place].from, tickRate());
    drag.to = std::max(
        firstTickAt(std::min({course.windows[place].to, std::max(course.length, course.windows[place].from), seconds_}),
                    tickRate()),
        drag.from + 1);
    if (spanOf(*course.windows[place].window).to)
        drag.to = std::max(firstTickAt(course.windows[place].to, tickRate()), drag.from + 1);
    return drag;
}

void WindowStrip::dragWindow(const Course& course, const Drag& drag, long long tick) const {
    const TimedWindow& timed = course.windows[drag.place];
    const auto [owner, place] = placeOfWindow(timed, course, rules());
    const Asset& asset = *asset_.context().project().named(owner);
    if (asset.hasErrors()) // What runs is an earlier version, whose windows can be at other places.
        return;
    const long long first = firstTickAt(timed.offset, tickRate());
    const long long last = firstTickAt(std::min(course.length, seconds_), tickRate());
    const bool hasEnd = spanOf(*timed.window).to.has_value();
    const long long shift = tick - drag.grabbed;
    long long from = drag.from;
    long long to = drag.to;
    if (drag.grip == Grip::closing) {
        to = std::max(drag.to + shift, from + 1);
    } else if (drag.grip == Grip::opening || !hasEnd) {
        from = std::clamp(drag.from + shift, first, std::max(first, (hasEnd ? to : last) - 1));
    } else {
        from = std::clamp(drag.from + shift, first, std::max(first, std::max(last, drag.to) - (drag.to - drag.from)));
        to = from + drag.to - drag.from;
    }

    Edit edit(asset_.context().project());
    Json& window = pointer::make(edit.tree(asset.file->path), place);
    // A table's row can play its section at another rate than the windows are written for.
    const double rate =
        timed.section >= 0 ? rules().montages[course.montage]->sections[timed.section].manner().playRate : 1;
    if (drag.grip != Grip::closing)
        window.set("from", timeOf(from - first) * rate);
    if (drag.grip == Grip::closing && to >= last)
        window.erase("to");
    else if (drag.grip == Grip::closing || (drag.grip == Grip::bar && hasEnd))
        window.set("to", timeOf(to - first) * rate);
    const double shown = static_cast<double>(drag.grip == Grip::closing ? to - 1 : from) / tickRate();
    asset_.document().commit(edit, tr("timing of a window in %1").arg(qs(asset.name)), drag.gesture);
    // While the designer plays, the view stays with the game.
    if (const Auditioner& auditioner = asset_.context().services.auditioner;
        auditioner.audition() && !auditioner.isPlaying())
        audition(shown, false);
}

void WindowStrip::mousePressEvent(QMouseEvent* event) {
    const std::optional<Course> shown = course();
    if (!shown || event->button() != Qt::LeftButton)
        return;
    Drag drag = dragAt(*shown, event->position());
    drag.gesture = asset_.document().newGesture();
    drag_ = drag;
    if (drag.grip == Grip::playhead)
        mouseMoveEvent(event);
}

void WindowStrip::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Course> shown = course();
    if (!shown)
        return;
    if (!drag_) {
        const Grip grip = dragAt(*shown, event->position()).grip;
        const Qt::CursorShape ofWindow = grip == Grip::bar ? Qt::OpenHandCursor : Qt::SizeHorCursor;
        return viewport()->setCursor(grip == Grip::playhead ? Qt::SplitHCursor : ofWindow);
    }
    const long long tick = tickAt(event->position().x());
    drag_->hasMoved = drag_->hasMoved || tick != drag_->grabbed;
    const Drag drag = *drag_;
    if (drag.grip == Grip::playhead)
        audition(static_cast<double>(tick) / tickRate(), false);
    else if (drag.hasMoved && drag.grip == Grip::duration)
        asset_.child("duration").set(timeOf(std::max(tick, 1LL)), drag.gesture);
    else if (drag.hasMoved && drag.place < std::ssize(shown->windows))
        dragWindow(*shown, drag, tick);
}

void WindowStrip::mouseReleaseEvent(QMouseEvent*) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    refresh();
    const std::optional<Course> shown = course();
    if (!shown || !drag || drag->hasMoved || drag->place < 0 || drag->place >= std::ssize(shown->windows))
        return;
    const auto [owner, place] = placeOfWindow(shown->windows[drag->place], *shown, rules());
    emit asset_.document().revealRequested(asset_.context().project().named(owner)->file->path, place);
}

void WindowStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Course> shown = course();
    if (!shown || dragAt(*shown, event->position()).grip != Grip::playhead)
        return;
    const FieldRef list =
        shown->ability >= 0 ? asset_.child("windows") : asset_.child("sections").item(shown->section).child("windows");
    const long long last = std::max(firstTickAt(std::min(shown->length, seconds_), tickRate()), 1LL);
    const long long from = std::min(tickAt(event->position().x()), last - 1);
    const long long to = from + std::max(tickRate() / 10, 1);
    Json window = Json::Object{{"from", timeOf(from)}};
    if (to < last)
        window.set("to", timeOf(to));
    new SearchPopup(this, typeItems(*list.shape().element), {}, [list, window](const std::string& type) mutable {
        if (type == LockWindow::typeName) // It nearly always covers the whole move.
            window = Json::Object{};
        window.set("type", type);
        Json::Array all = list.value().items();
        all.push_back(window);
        list.set(all);
        emit list.document().revealRequested(list.context().path,
                                             pointer::child(list.pointer(), static_cast<int>(all.size()) - 1));
    });
}

void WindowStrip::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space)
        togglePlaying();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        audition((std::round(playhead().value_or(0) * tickRate()) + (key == Qt::Key_Left ? -1 : 1)) / tickRate(),
                 false);
    else
        event->ignore();
}

void WindowStrip::hideEvent(QHideEvent*) {
    if (const std::optional<Course> shown = course(); shown && auditionTime(*shown))
        asset_.context().services.auditioner.stop();
}

} // namespace stirrup
