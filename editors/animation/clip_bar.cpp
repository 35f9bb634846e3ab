#include "editors/animation/clip_bar.h"

#include "editors/animation/auditioner.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QMouseEvent>
#include <QPainter>

namespace stirrup {

ClipBar::ClipBar(const FieldRef& montage, SectionStrip& strip) : montage_(montage), strip_(strip) {
    setObjectName("clip bar");
    setFixedHeight(52);
    setMouseTracking(true);
    setToolTip(
        tr("Drag the ends to trim the section, the green mark to say when control returns, and elsewhere to scrub"));
    montage.watch(this, [this] { update(); });
    connect(&strip, &SectionStrip::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&montage.context().services.auditioner, &Auditioner::changed, this, qOverload<>(&QWidget::update));
}

const Section* ClipBar::section() const {
    return strip_.selected() && strip_.selected()->clip() ? strip_.selected() : nullptr;
}

QRectF ClipBar::track() const {
    return {5, 21, width() - 10.0, 18};
}

double ClipBar::xOf(double clipTime) const {
    return track().left() +
           track().width() * std::clamp(clipTime / std::max(section()->clip()->length, 1e-6), 0.0, 1.0);
}

double ClipBar::xOf(Handle handle) const {
    const double time = handle == Handle::start ? 0
                        : handle == Handle::end ? section()->length()
                                                : section()->controlReturnTime();
    return xOf(section()->settings().start + time * section()->settings().playRate);
}

ClipBar::Handle ClipBar::handleAt(QPointF point) const {
    for (const Handle handle : {Handle::start, Handle::end, Handle::control})
        if (section() && std::abs(point.x() - xOf(handle)) < 7 &&
            (point.y() > track().bottom()) == (handle == Handle::control))
            return handle;
    return Handle::none;
}

void ClipBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors::muted);
    const QRectF caption(0, 2, width(), 16);
    if (!section())
        return painter.drawText(caption, Qt::AlignVCenter,
                                strip_.selected() ? tr("This section has no clip.")
                                                  : tr("Add a section, and choose its clip."));
    const MontageSection& settings = section()->settings();
    const auto time = strip_.playhead();
    const QString clock = tr("%1 of %2 s").arg(time.value_or(0), 0, 'f', 2).arg(section()->length(), 0, 'f', 2);
    const QString control = tr(", control returns at %1 s").arg(section()->controlReturnTime(), 0, 'f', 2);
    const int room = width() - fontMetrics().horizontalAdvance(control + clock) - 12;
    painter.drawText(caption, Qt::AlignVCenter,
                     fontMetrics().elidedText(qs(settings.clip), Qt::ElideMiddle, room) + control);
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, clock);

    const auto span = [&](double left, double right) {
        return QRectF(left, track().top(), right - left, track().height());
    };
    painter.fillRect(track(), colors::well);
    painter.fillRect(span(xOf(Handle::start), xOf(Handle::end)), palette().highlight());
    for (const Handle end : {Handle::start, Handle::end})
        painter.fillRect(span(xOf(end) - 2, xOf(end) + 2), colors::accent);
    const QPointF tip(xOf(Handle::control), track().bottom() + 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::good);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(5, 9), tip + QPointF(-5, 9)}));
    if (const double x = xOf(settings.start + time.value_or(0) * settings.playRate); time)
        painter.fillRect(span(x - 1, x + 1).adjusted(0, -2, 0, 2), colors::warning);
}

void ClipBar::mousePressEvent(QMouseEvent* event) {
    held_ = handleAt(event->position());
    gesture_ = montage_.document().newGesture();
    if (held_ == Handle::none)
        mouseMoveEvent(event);
}

void ClipBar::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton || !section())
        return setCursor(handleAt(event->position()) == Handle::none ? Qt::SplitHCursor : Qt::SizeHorCursor);
    constexpr double shortest = 0.05;
    const MontageSection settings = section()->settings();
    const double length = section()->clip()->length;
    const double clipTime = std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0) * length;
    const double time = (clipTime - settings.start) / settings.playRate;
    const auto set = [&](std::string_view field, std::optional<double> value) {
        montage_.child("sections")
            .item(strip_.selectedIndex())
            .child(field)
            .set(value ? Json(std::max(0.0, std::round(*value * 100) / 100)) : Json(), gesture_);
    };
    if (held_ == Handle::start)
        set("start", std::min(clipTime, settings.end.value_or(length) - shortest));
    else if (held_ == Handle::end)
        set("end",
            clipTime > length - 0.01 ? std::nullopt : std::optional(std::max(clipTime, settings.start + shortest)));
    else if (held_ == Handle::control)
        set("controlReturnTime", time >= section()->length() ? std::nullopt : std::optional(time));
    strip_.scrubTo(held_ == Handle::start ? 0 : time);
}

} // namespace stirrup
