#include "editors/timeline/leeway_bands.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QObject>

namespace stirrup {

namespace {

/// In seconds. A band narrower than the first is about what a practised player hits, and one under the second is tight.
constexpr double harshWidth = 0.05;
constexpr double tightWidth = 0.12;

} // namespace

std::vector<std::vector<size_t>> LeewayBands::rows() const {
    std::vector<std::vector<size_t>> found;
    for (size_t band = 0; band < all.size(); ++band) {
        const auto row = std::ranges::find_if(found, [&](const std::vector<size_t>& bands) {
            const Leeway& last = all[bands.back()];
            return last.press.player == all[band].press.player && last.press.name() == all[band].press.name() &&
                   last.latest < all[band].earliest;
        });
        (row != found.end() ? *row : found.emplace_back()).push_back(band);
    }
    return found;
}

QString LeewayBands::titleOf(size_t band) const {
    const Press& press = all[band].press;
    const QString name = press.key ? qs(stirrup::labelOf(*press.key)) : qs(press.action);
    return press.player > 0 ? QObject::tr("P%1 %2").arg(press.player + 1).arg(name) : name;
}

QString LeewayBands::labelOf(size_t band) const {
    const Leeway& leeway = all[band];
    const auto side = [&](int ticks, bool isOpen) {
        return QString::number(qRound(1000.0 * ticks / tickRate)) + (isOpen ? "…" : "");
    };
    return QObject::tr("−%1 +%2 ms")
        .arg(side(leeway.press.tick - leeway.earliest, leeway.mayBeEarlier),
             side(leeway.latest - leeway.press.tick, leeway.mayBeLater));
}

void LeewayBands::paint(QPainter& painter, const QRect& row, const TickScale& scale,
                        std::span<const size_t> bands) const {
    const auto xOf = [&](double tick) { return scale.xOf(static_cast<double>(first) + tick); };
    painter.save();
    painter.setClipRect(row);
    for (size_t place = 0; place < bands.size(); ++place) {
        const Leeway& leeway = all[bands[place]];
        const double seconds = (leeway.latest - leeway.earliest + 1.0) / tickRate;
        const int hue = seconds < harshWidth ? 2 : seconds < tightWidth ? 42 : 138;
        QRectF band(QPointF(xOf(leeway.earliest), row.top() + 2), QPointF(xOf(leeway.latest + 1), row.bottom() - 1));
        band.setWidth(std::max(band.width(), 3.0));
        painter.fillRect(band, colorOfHue(hue));
        const double press = xOf(leeway.press.tick + 0.5);
        painter.fillRect(QRectF(press - 0.75, row.top() + 1, 1.5, row.height() - 2), colors::text);

        // Within it on either side of the press, or else after it, or else before it.
        const QString label = labelOf(bands[place]);
        const double width = painter.fontMetrics().horizontalAdvance(label) + 6;
        const double next = place + 1 < bands.size() ? xOf(all[bands[place + 1]].earliest) : row.right();
        const double before = place == 0 ? row.left() : band.left();
        for (const auto& [left, from, to] : {std::tuple(press, band.left(), band.right()),
                                             {press - width, band.left(), band.right()},
                                             {band.right(), band.right(), next},
                                             {band.left() - width, before, band.left()}}) {
            if (left >= std::max<double>(from, row.left()) && left + width <= std::min<double>(to, row.right())) {
                painter.setPen(colors::text);
                painter.drawText(QRectF(left, row.top(), width, row.height()), Qt::AlignCenter, label);
                break;
            }
        }
    }
    painter.restore();
}

} // namespace stirrup
