#include "editors/timeline/lane_painting.h"

#include "core/assets/name_id.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QObject>

namespace stirrup {

namespace {

using Group = Lanes::Group;

/// In pixels, so that a tap of one tick shows at any zoom.
constexpr double narrowestSpan = 4;

QColor colorOfPhase(std::string_view phase) {
    if (phase == phases::active)
        return colorOfHue(2);
    if (phase == phases::startup)
        return colorOfHue(42);
    return colorOfHue(phase == phases::recovery ? 230 : 180);
}

/// Whether its spans' labels are names, and not words of ours.
bool hasNames(Group group) {
    return group == Group::table || group == Group::edit || group == Group::refusedAbility || group == Group::buffer ||
           group == Group::montage || group == Group::attribute;
}

QColor colorOf(const Lanes::Id& lane, const std::string& label) {
    switch (lane.group) {
    case Group::mode:
        return label == "walking"                     ? colorOfHue(209)
               : label == "paused" || label == "dead" ? colors::line
                                                      : colorOfHue(static_cast<int>(idOf(label) % 360));
    case Group::action: return label == "triggered" ? colors::good : colors::warning;
    case Group::key: return colors::muted;
    case Group::context: return colorOfHue(230);
    case Group::ability:
    case Group::dummy: return colorOfPhase(label);
    case Group::cancel:
    case Group::window: return colorOfWindow(label);
    case Group::tag: return colorOfWindow("tag");
    case Group::buffer:
    case Group::montage: return colorOfHue(52);
    case Group::attribute: return colorOfHue(138);
    case Group::refusedAbility:
    case Group::correction:
    case Group::refusal:
    case Group::combat: return colors::error;
    default: return colors::accent;
    }
}

} // namespace

QString titleOf(const Lanes::Id& lane) {
    switch (lane.group) {
    case Group::key: return qs(labelOf(findKey(lane.name).value_or(Key::None)));
    case Group::mode: return lane.name.empty() ? QObject::tr("Mode") : qs(lane.name);
    case Group::correction: return lane.name.empty() ? QObject::tr("Corrections") : qs(lane.name);
    case Group::edit: return QObject::tr("Edits");
    case Group::refusal: return QObject::tr("Refused");
    case Group::refusedAbility: return QObject::tr("Refused ability");
    case Group::buffer: return QObject::tr("Buffered");
    case Group::montage: return QObject::tr("Montage");
    case Group::cancel: return "→ " + qs(lane.name);
    case Group::window: return labelFor(lane.name);
    default: return qs(lane.name);
    }
}

QString labelOf(const Lanes::Id& lane, const Lanes::Span& span) {
    return hasNames(lane.group) ? qs(span.label) : labelFor(span.label);
}

void paintSpans(QPainter& painter, const QRect& row, const TickScale& scale, const Lanes::Id& lane,
                const std::deque<Lanes::Span>& spans) {
    const bool isMomentary = lane.group == Group::table || lane.group == Group::refusal ||
                             lane.group == Group::refusedAbility || lane.group == Group::edit;
    const bool isLabelled = isMomentary || lane.group == Group::mode || lane.group == Group::ability ||
                            lane.group == Group::dummy || lane.group == Group::buffer || lane.group == Group::montage;
    double paintedTo = -1;
    std::string_view painted;
    for (auto span = std::ranges::lower_bound(spans, scale.tickAt(row.left()), {}, &Lanes::Span::last);
         span != spans.end(); ++span) {
        const double left = std::max<double>(scale.xOf(static_cast<double>(span->first)), row.left());
        const double right = std::min<double>(
            std::max(scale.xOf(static_cast<double>(span->last) + 1), left + narrowestSpan), row.right());
        if (left > row.right())
            break;
        if (right < paintedTo + 0.5 && span->label == painted)
            continue;
        paintedTo = right;
        painted = span->label;
        // Ongoing is half as tall, so that it does not differ by colour alone.
        const double tall = (row.height() - 4) * (span->label == "ongoing" ? 0.5 : span->share);
        painter.fillRect(QRectF(left, row.bottom() - 1 - tall, right - left, tall), colorOf(lane, span->label));
        if (!isLabelled)
            continue;
        const double next =
            std::next(span) != spans.end() ? scale.xOf(static_cast<double>(std::next(span)->first)) : row.right();
        const QRectF room = QRectF(QPointF(isMomentary ? right : left, row.top()),
                                   QPointF(isMomentary ? next : right, row.bottom() + 1))
                                .adjusted(3, 0, -1, 0);
        if (const QString label = room.width() > 12 ? labelOf(lane, *span) : "";
            painter.fontMetrics().horizontalAdvance(label) <= room.width()) {
            painter.setPen(colors::text);
            painter.drawText(room, Qt::AlignVCenter, label);
        }
    }
}

void paintSpeed(QPainter& painter, const QRect& row, const TickScale& scale, const History& history) {
    std::vector<float> highest(row.width());
    float top = 100;
    for (int x = 0; x < row.width(); ++x) {
        const long long from = scale.tickAt(row.left() + x);
        for (long long tick = std::max(from, history.first());
             tick < std::min(std::max(scale.tickAt(row.left() + x + 1), from + 1), history.end()); ++tick)
            top = std::max(top, highest[x] = std::max(highest[x], history.lanes().speedAt(tick)));
    }
    for (int x = 0; x < row.width(); ++x)
        if (const int height = qRound(highest[x] / top * (row.height() - 3)); height > 0)
            painter.fillRect(row.left() + x, row.bottom() - height, 1, height, colorOfHue(209));
    painter.setPen(colors::muted);
    painter.drawText(row.adjusted(3, 0, 0, 0), Qt::AlignTop, QObject::tr("%1 cm/s").arg(qRound(top)));
}

void paintRuler(QPainter& painter, const QRect& row, const TickScale& scale, const History& history, int tickRate) {
    constexpr std::array steps{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0};
    const auto* fitting =
        std::ranges::find_if(steps, [&](double step) { return step * tickRate / scale.ticksPerPixel >= 58; });
    const double step = fitting != steps.end() ? *fitting : 300;
    painter.setPen(colors::muted);
    for (auto mark = std::max(0LL, std::llround(std::ceil(scale.firstTick / tickRate / step)));; ++mark) {
        const double seconds = static_cast<double>(mark) * step;
        const int x = qRound(scale.xOf(seconds * tickRate));
        if (x > row.right())
            break;
        painter.drawLine(x, row.bottom() - 4, x, row.bottom());
        if (const QString label = step < 1 ? clockText(seconds) : clockText(seconds).chopped(3);
            x + 3 + painter.fontMetrics().horizontalAdvance(label) <= row.right())
            painter.drawText(x + 3, row.bottom() - 4, label);
    }
    for (const History::Segment& segment : history.segments())
        if (const double x = scale.xOf(static_cast<double>(segment.first));
            segment.isBreak && x >= row.left() && x <= row.right())
            painter.fillRect(QRectF(x, row.top(), 2, row.height()), colors::warning);
}

QString clockText(double seconds) {
    const long long hundredths = std::llround(std::max(seconds, 0.0) * 100);
    return QString("%1:%2.%3")
        .arg(hundredths / 6000)
        .arg(hundredths / 100 % 60, 2, 10, QChar('0'))
        .arg(hundredths % 100, 2, 10, QChar('0'));
}

} // namespace stirrup
