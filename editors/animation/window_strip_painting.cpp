#include "editors/animation/window_looks.h"
#include "editors/animation/window_strip.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainter>

namespace stirrup {

void WindowStrip::paintRuler(QPainter& painter, const Course& course) const {
    const int right = viewport()->width();
    painter.fillRect(0, 0, right, rulerHeight, colors::window);
    constexpr std::array steps{0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 20.0, 60.0, 600.0};
    const auto* fitting = std::ranges::find_if(steps, [&](double step) { return xOf(step) - captionWidth >= 36; });
    const double step = fitting != steps.end() ? *fitting : 1800;
    painter.setPen(colors::muted);
    for (int mark = 0; mark * step < seconds_; ++mark) {
        const double x = xOf(mark * step);
        painter.drawLine(QLineF(x, rulerHeight - 5, x, rulerHeight - 1));
        if (const QString label = QString::number(mark * step);
            x + 3 + painter.fontMetrics().horizontalAdvance(label) < right)
            painter.drawText(QPointF(x + 3, rulerHeight - 8), label);
    }
    QString caption = course.length == forEver ? tr("Until stopped") : tr("%1 s").arg(course.length, 0, 'f', 2);
    if (paintedPlayhead_)
        caption =
            tr("Tick %1, %2 s").arg(std::llround(*paintedPlayhead_ * tickRate())).arg(*paintedPlayhead_, 0, 'f', 2);
    painter.setPen(paintedPlayhead_ ? colors::warning : colors::muted);
    painter.drawText(QRect(2, 0, captionWidth - 4, rulerHeight), Qt::AlignVCenter, caption);
    if (course.ability < 0 || course.length == forEver)
        return;
    const QPointF tip(xOf(course.length), rulerHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::accent);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(5, -8), tip + QPointF(-5, -8)}));
}

void WindowStrip::paintRow(QPainter& painter, const Course& course, int place) const {
    const TimedWindow& timed = course.windows[place];
    const QRectF bar = barOf(course, place);
    const QRectF caption(2, bar.top() - 2, captionWidth - 8, rowHeight);
    const bool isOfSection = timed.section >= 0 && course.ability >= 0;
    const bool isOpen =
        paintedPlayhead_ && xOf(*paintedPlayhead_) >= bar.left() - 0.5 && xOf(*paintedPlayhead_) < bar.right() - 0.5;
    if (isOfSection)
        iconNamed("montage").paint(&painter, QRect(2, static_cast<int>(bar.top()), 14, 14));
    painter.setPen(colors::text);
    const QRectF room = caption.adjusted(isOfSection ? 18 : 0, 0, 0, 0);
    painter.drawText(
        room, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(captionOf(*timed.window), Qt::ElideRight, static_cast<int>(room.width())));

    painter.setPen(isOpen ? QPen(colors::text, 1.5) : QPen(Qt::NoPen));
    const long long opens = firstTickAt(timed.from, tickRate());
    const bool neverOpens = opens > 0 && course.length != forEver && opens >= firstTickAt(course.length, tickRate());
    painter.setBrush(neverOpens ? colors::line : colorOfWindow(typeOf(*timed.window)));
    painter.drawRoundedRect(bar, 3, 3);
    const double end = std::min(timed.to, course.length);
    QString ticks = QString::number(opens);
    if (!actsOnce(*timed.window))
        ticks += end == forEver ? "…" : QString("–%1").arg(std::max(firstTickAt(end, tickRate()) - 1, opens));
    if (neverOpens)
        ticks = tr("Never");
    const int needed = painter.fontMetrics().horizontalAdvance(ticks) + 8;
    painter.setPen(bar.width() >= needed ? colors::text : colors::muted);
    if (bar.width() >= needed)
        painter.drawText(bar, Qt::AlignCenter, ticks);
    else
        painter.drawText(QRectF(bar.right() + needed < viewport()->width() ? bar.right() : bar.left() - needed,
                                bar.top(), needed, bar.height()),
                         Qt::AlignCenter, ticks);
}

void WindowStrip::paintEvent(QPaintEvent*) {
    const std::optional<Course> shown = course();
    paintedPlayhead_ = playhead();
    if (!shown)
        return;
    QPainter painter(viewport());
    QFont small = font();
    small.setPointSizeF(8.5);
    painter.setFont(small);
    const int bottom = viewport()->height();
    painter.fillRect(viewport()->rect(), colors::window);
    painter.fillRect(QRectF(captionWidth, rulerHeight, xOf(shown->length) - captionWidth, bottom), colors::well);
    if (const double tickWidth = xOf(1.0 / tickRate()) - captionWidth; tickWidth >= 4)
        for (int tick = 1; tick < seconds_ * tickRate(); ++tick)
            painter.fillRect(QRectF(captionWidth + tick * tickWidth - 0.5, rulerHeight, 1, bottom), colors::window);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < std::ssize(shown->windows); ++place)
        paintRow(painter, *shown, place);
    if (shown->windows.empty()) {
        painter.setPen(colors::muted);
        painter.drawText(viewport()->rect().adjusted(captionWidth + 6, rulerHeight, 0, 0), Qt::AlignVCenter,
                         tr("Double-click to add a window"));
    }
    paintRuler(painter, *shown);
    if (paintedPlayhead_)
        painter.fillRect(QRectF(xOf(*paintedPlayhead_) - 1, 0, 2, bottom), colors::warning);
}

} // namespace stirrup
