#include "editors/combat/scatter_plots.h"

#include "editors/widgets/plots.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QPainter>

namespace stirrup {

namespace {

QString metres(double centimetres) {
    return QString("%1 m").arg(centimetres / 100, 0, 'f', 1);
}

} // namespace

ScatterPlots::ScatterPlots() {
    setObjectName("scatter plots");
    setFixedHeight(184);
    setToolTip(tr("From above, +X is up. Yellow gets the most boxes, and violet the fewest. The rings hold half of the "
                  "boxes, and 95% of them"));
}

void ScatterPlots::show(std::shared_ptr<const ScatterResult> result) {
    result_ = std::move(result);
    update();
}

void ScatterPlots::drawSide(QPainter& painter, const QRectF& area) const {
    const Vec3 origin = result_->site.origin();
    const auto sideOf = [&](const Vec3& point) { return Vec2(length(horizontal(point - origin)), point.z - origin.z); };
    Vec2 most{result_->heat.reach, 50};
    for (const ScatteredBox& box : result_->boxes)
        for (const Vec3& point : box.isOffMap ? std::span<const Vec3>() : box.path)
            most = max(most, sideOf(point));
    const QRectF inner = area.adjusted(8, 22, -8, -18);
    const double scale = std::min(inner.width() / most.x, inner.height() / most.y);
    for (const ScatteredBox& box : result_->boxes) {
        QPolygonF arc;
        for (const Vec3& point : box.path)
            arc << inner.bottomLeft() + QPointF(sideOf(point).x, -sideOf(point).y) * scale;
        QColor color(qs(result_->site.asset.supplyOf(box.kind).color));
        color.setAlpha(150);
        painter.setPen(color);
        painter.drawPolyline(arc);
    }
    painter.setPen(colors::muted);
    painter.drawLine(inner.bottomLeft(), inner.bottomRight());
    painter.drawText(area.adjusted(6, 3, -6, -2), tr("From the side, up to %1").arg(metres(most.y)));
    painter.drawText(area.adjusted(6, 3, -6, -2), Qt::AlignBottom | Qt::AlignRight, metres(inner.width() / scale));
}

void ScatterPlots::drawTop(QPainter& painter, const QRectF& area) const {
    const HeatMap& heat = result_->heat;
    const Stage& stage = *result_->site.stage;
    const double scale = area.width() / 2 / (heat.reach * 1.08);
    const auto pixelOf = [&](const Vec3& point) {
        return area.center() + QPointF(point.y - result_->site.origin().y, result_->site.origin().x - point.x) * scale;
    };
    const auto outlineOf = [&](const OrientedBox& box) {
        return QPolygonF(
            {pixelOf(box.corner(0)), pixelOf(box.corner(1)), pixelOf(box.corner(3)), pixelOf(box.corner(2))});
    };
    painter.setPen(colors::line);
    painter.setBrush(QColor(128, 128, 128, 36));
    for (const Body& body : stage.scene.bodies())
        painter.drawPolygon(outlineOf(stage.placed[body.object].extent));
    painter.setBrush(QColor(0x2c, 0x86, 0xc8, 110));
    for (const OrientedBox& water : stage.waters)
        painter.drawPolygon(outlineOf(water));
    const QPointF half = QPointF(1, 1) * heat.squareSize * scale / 2;
    for (const HeatMap::Square& square : heat.squares)
        painter.fillRect(QRectF(pixelOf(square.center) - half, pixelOf(square.center) + half),
                         colorOfHeat(square.heat));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colors::accent, 1.5));
    for (const int region : stage.regions)
        painter.drawPolygon(outlineOf(stage.placed[region].extent));
    painter.setPen(QPen(colors::text, 1, Qt::DotLine));
    for (const double radius : {result_->summary.medianDistance, result_->summary.distance95})
        painter.drawEllipse(area.center(), radius * scale, radius * scale);
    painter.fillRect(QRectF(area.center() - QPointF(2, 2), QSizeF(4, 4)), colors::text);

    // Each name in the part of its region that is in view, and clear of those before it.
    std::vector<QRectF> labels;
    for (const int region : stage.regions) {
        const QString name = fontMetrics().elidedText(qs(baseOf(stage.level->objects[region]).name), Qt::ElideRight,
                                                      static_cast<int>(area.width()) - 12);
        const QRectF seen = outlineOf(stage.placed[region].extent).boundingRect() & area;
        if (name.isEmpty() || seen.isEmpty())
            continue;
        QRectF label(seen.topLeft(), QSizeF(fontMetrics().horizontalAdvance(name) + 8, fontMetrics().height()));
        label.moveTo(std::min(label.x(), area.right() - label.width()),
                     std::min(label.y(), area.bottom() - label.height()));
        while (std::ranges::any_of(labels, [&](const QRectF& other) { return other.intersects(label); }))
            label.translate(0, label.height());
        painter.fillRect(labels.emplace_back(label), colors::well);
        painter.setPen(colors::accent);
        painter.drawText(label, Qt::AlignCenter, name);
    }
}

void ScatterPlots::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF top(width() - height(), 0, height(), height());
    const QRectF side(0, 0, top.left() - 6, height() - 62);
    for (const QRectF& area : {side, top})
        painter.fillRect(area, colors::well);
    if (!result_)
        return;
    const ScatterSummary& summary = result_->summary;
    QRectF line(0, side.bottom() + 5, side.width() - 4, 19);
    drawFigure(painter, line, tr("Median distance"), metres(summary.medianDistance));
    drawFigure(painter, line, tr("95% within"), metres(summary.distance95));
    drawFigure(painter, line, tr("Flight time"),
               tr("%1 s, at most %2 s").arg(summary.medianTime, 0, 'f', 2).arg(summary.longestTime, 0, 'f', 2));
    painter.setClipRect(side);
    drawSide(painter, side);
    painter.setClipRect(top);
    drawTop(painter, top);
}

} // namespace stirrup
