#include "editors/timeline/timeline_view.h"

#include "core/replay/pin.h"
#include "editors/widgets/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace stirrup {

namespace {

constexpr int titleWidth = 132;
constexpr int rulerHeight = 19;
constexpr int rowHeight = 16;
/// A click this near to a short span, in pixels, goes to it.
constexpr double snapReach = 4;

std::string_view iconOf(const Lanes::Id& lane) {
    constexpr std::array icons{"character", "online", "conditionTable", "warning",        "warning", "ability",
                               "ability",   "rider",  "inputAction",    "ability",        "ability", "montage",
                               "pin",       "hud",    "keyboard",       "mappingContext", "weapon",  "undo"};
    static_assert(icons.size() == static_cast<size_t>(Lanes::Group::edit) + 1);
    const Device device =
        lane.group == Lanes::Group::key ? deviceOf(findKey(lane.name).value_or(Key::None)) : Device::none;
    return device == Device::gamepad ? "gamepad"
           : device == Device::mouse ? "mouse"
                                     : icons[static_cast<size_t>(lane.group)];
}

/// A comparison can run at another rate than the history was recorded at.
int rateOf(Preview& preview) {
    const auto& segments = preview.transport.history().segments();
    return (preview.transport.currentLoop() && !segments.empty() ? segments.back().start.world : preview.world())
        .tickRate;
}

} // namespace

TimelineView::TimelineView(Preview& preview) : preview_(preview) {
    setObjectName("timeline");
    setFrameShape(NoFrame);
    setMinimumWidth(titleWidth + 100);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::PreventContextMenu);
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        preview_.transport.setHeld(true);
        viewEnd_ = preview_.transport.history().end() + horizontalScrollBar()->sliderPosition();
    });
    connect(&preview, &Preview::ticked, this, [this, wasHeld = false]() mutable {
        // Playing on replaces the ticks that were selected.
        if (!preview_.transport.currentLoop() && std::exchange(wasHeld, preview_.transport.isHeld()) &&
            !preview_.transport.isHeld())
            span_.reset();
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, timer] {
        timer->setInterval(preview_.world().isPaused && !preview_.transport.isHeld() ? 500 : 66);
        if (isVisible() && (!preview_.transport.isHeld() || knownTick_ != preview_.transport.shownTick()))
            refresh();
    });
    timer->start(66);
}

void TimelineView::setLeeway(const LeewayBands& bands) {
    leeway_ = bands;
    refresh();
}

void TimelineView::frame(long long first, long long end) {
    seconds_ = std::clamp(static_cast<double>(end - first) / rateOf(preview_), 0.5, 600.0);
    viewEnd_ = end;
    verticalScrollBar()->setValue(0);
    refresh();
}

void TimelineView::refresh() {
    const History& history = preview_.transport.history();
    const auto across = static_cast<long long>(seconds_ * rateOf(preview_));
    const long long shown = preview_.transport.shownTick();
    if (!preview_.transport.isHeld())
        viewEnd_ = history.end();
    else if (std::exchange(knownTick_, shown) != shown)
        viewEnd_ = std::clamp(viewEnd_, shown + 1, shown + across);
    viewEnd_ = std::max(std::min(viewEnd_, history.end()), history.first() + across);
    // It counts back from the end, which an int can always hold.
    horizontalScrollBar()->setRange(static_cast<int>(std::min(history.first() + across - history.end(), 0LL)), 0);
    horizontalScrollBar()->setPageStep(static_cast<int>(across));
    horizontalScrollBar()->setValue(static_cast<int>(viewEnd_ - history.end()));
    verticalScrollBar()->setRange(
        0, std::max(0, rows().back().rect.bottom() + verticalScrollBar()->value() + 2 - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

std::vector<TimelineView::Row> TimelineView::rows() const {
    std::vector<Row> all;
    int top = rulerHeight - verticalScrollBar()->value();
    const auto add = [&](const Lanes::Id& lane, int height) {
        all.push_back({lane, QRect(titleWidth, top, viewport()->width() - titleWidth, height)});
        top += height;
    };
    for (std::vector<size_t>& bands : leeway_.rows()) {
        add({}, rowHeight + 2);
        all.back().bands = std::move(bands);
    }
    add(speedLane, 26);
    // A real game has more lanes than fit, so those with something in view come first.
    const auto firstInView = static_cast<long long>(scale().firstTick);
    std::vector<const Lanes::Id*> idle;
    for (const auto& [lane, spans] : preview_.transport.history().lanes().all()) {
        const auto span = std::ranges::lower_bound(spans, firstInView, {}, &Lanes::Span::last);
        if (span != spans.end() && span->first < viewEnd_)
            add(lane, rowHeight);
        else
            idle.push_back(&lane);
    }
    for (const Lanes::Id* lane : idle)
        add(*lane, rowHeight);
    return all;
}

std::optional<Lanes::Id> TimelineView::laneAt(int y) const {
    for (const Row& row : rows())
        if (y >= std::max(row.rect.top(), rulerHeight) && y <= row.rect.bottom() && row.bands.empty())
            return row.lane;
    return std::nullopt;
}

TickScale TimelineView::scale() const {
    const double across = seconds_ * rateOf(preview_);
    return {titleWidth, static_cast<double>(viewEnd_) - across,
            across / std::max(viewport()->width() - titleWidth - 6, 1)};
}

long long TimelineView::tickAt(double x) const {
    return std::max(std::min(scale().tickAt(x), preview_.transport.history().end() - 1),
                    preview_.transport.history().first());
}

QPoint TimelineView::pointOf(long long tick, const Lanes::Id& lane) const {
    const std::vector<Row> all = rows();
    const auto row = std::ranges::find_if(all, [&](const Row& one) { return one.bands.empty() && one.lane == lane; });
    return {qRound(scale().xOf(static_cast<double>(tick) + 0.5)),
            row != all.end() ? row->rect.center().y() : rulerHeight / 2};
}

std::optional<std::pair<long long, long long>> TimelineView::selection() const {
    if (!span_)
        return std::nullopt;
    const long long first = std::max(std::min(span_->first, span_->second), preview_.transport.history().first());
    const long long last = std::min(std::max(span_->first, span_->second), preview_.transport.history().end() - 1);
    return first < last ? std::optional(std::pair(first, last)) : std::nullopt;
}

void TimelineView::paintEvent(QPaintEvent*) {
    const History& history = preview_.transport.history();
    const TickScale ticks = scale();
    const QRect all = viewport()->rect();
    QPainter painter(viewport());
    QFont small = font();
    small.setPointSize(8);
    painter.setFont(small);
    painter.fillRect(all, colors::well);
    for (const auto& [lane, rect, bands] : rows()) {
        if (!rect.intersects(all))
            continue;
        const QRect title(0, rect.top(), titleWidth, rect.height());
        painter.fillRect(title, bands.empty() && lane == lane_ ? palette().highlight().color() : colors::window);
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors::window);
        iconNamed(bands.empty() ? iconOf(lane) : "passed").paint(&painter, QRect(4, title.center().y() - 5, 12, 12));
        painter.setPen(colors::text);
        painter.drawText(
            title.adjusted(20, 0, 0, 0), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(bands.empty() ? titleOf(lane) : leeway_.titleOf(bands.front()),
                                             Qt::ElideMiddle, titleWidth - 23));
        if (!bands.empty())
            leeway_.paint(painter, rect, ticks, bands);
        else if (lane == speedLane)
            paintSpeed(painter, rect, ticks, history);
        else
            paintSpans(painter, rect, ticks, lane, history.lanes().all().at(lane));
    }
    painter.fillRect(0, 0, all.width(), rulerHeight, colors::window);
    painter.setClipRect(all.adjusted(titleWidth, 0, 0, 0));
    paintRuler(painter, QRect(titleWidth, 0, all.width() - titleWidth, rulerHeight), ticks, history, rateOf(preview_));
    if (const auto span = selection())
        painter.fillRect(QRectF(QPointF(ticks.xOf(static_cast<double>(span->first)), 0),
                                QPointF(ticks.xOf(static_cast<double>(span->second) + 1), all.height())),
                         QColor(0x6c, 0xb2, 0xf0, 55));
    painter.fillRect(
        QRectF(ticks.xOf(static_cast<double>(preview_.transport.shownTick()) + 0.5) - 0.5, 0, 1.5, all.height()),
        colors::text);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    isSelecting_ = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    long long tick = tickAt(x);
    if (isSelecting_) {
        span_ = {tick, tick};
    } else {
        lane_ = laneAt(event->pos().y());
        const auto& lanes = preview_.transport.history().lanes().all();
        if (const auto lane = lane_ ? lanes.find(*lane_) : lanes.end(); lane != lanes.end()) {
            const auto near = std::ranges::lower_bound(lane->second, tickAt(x - snapReach), {}, &Lanes::Span::first);
            tick = near != lane->second.end() && near->first <= tickAt(x + snapReach) ? near->first : tick;
        }
    }
    if (x >= titleWidth)
        preview_.transport.showTick(tick);
    emit laneChosen();
    refresh();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!preview_.transport.isHeld())
        return;
    const long long tick = tickAt(event->position().x());
    if (isSelecting_ && span_)
        span_->second = tick;
    preview_.transport.showTick(tick);
    refresh();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    const auto anchor = static_cast<double>(scale().tickAt(event->position().x()));
    const double before =
        std::exchange(seconds_, std::clamp(seconds_ * std::pow(0.998, event->angleDelta().y()), 0.5, 600.0));
    viewEnd_ = std::llround(anchor + (static_cast<double>(viewEnd_) - anchor) * seconds_ / before);
    refresh();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const int steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const History& history = preview_.transport.history();
    switch (event->key()) {
    case Qt::Key_Left: preview_.transport.showTick(preview_.transport.shownTick() - steps); break;
    case Qt::Key_Right: preview_.transport.showTick(preview_.transport.shownTick() + steps); break;
    case Qt::Key_Home: preview_.transport.showTick(history.first()); break;
    case Qt::Key_End: preview_.transport.showTick(history.end() - 1); break;
    case Qt::Key_I:
        span_ = {preview_.transport.shownTick(), selection().value_or(std::pair(0LL, history.end())).second};
        break;
    case Qt::Key_O:
        span_ = {selection().value_or(std::pair(history.first(), 0LL)).first, preview_.transport.shownTick()};
        break;
    case Qt::Key_Escape: span_.reset(); break;
    default: return QAbstractScrollArea::keyPressEvent(event);
    }
    refresh();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        refresh();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto lane = laneAt(help->pos().y());
    QString text = lane ? titleOf(*lane) : tr("Drag to scrub. Shift+drag selects a span, and Ctrl+wheel zooms");
    const auto& lanes = preview_.transport.history().lanes().all();
    if (const auto found = lane ? lanes.find(*lane) : lanes.end(); found != lanes.end())
        if (const auto span =
                std::ranges::lower_bound(found->second, tickAt(help->pos().x() - snapReach), {}, &Lanes::Span::last);
            span != found->second.end() && span->first <= tickAt(help->pos().x() + snapReach))
            text += tr(": %1 for %2 s")
                        .arg(labelOf(found->first, *span))
                        .arg(static_cast<double>(span->last - span->first + 1) * preview_.world().dt(), 0, 'f', 2)
                        .simplified();
    for (const Row& row : rows())
        for (const size_t band : row.rect.contains(help->pos()) ? row.bands : std::vector<size_t>())
            if (band == row.bands.front() ||
                leeway_.first + leeway_.all[band].earliest <= tickAt(help->pos().x() + snapReach))
                text = tr("%1 at tick %2 of the take may come %3")
                           .arg(leeway_.titleOf(band))
                           .arg(leeway_.all[band].press.tick)
                           .arg(leeway_.labelOf(band));
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace stirrup
