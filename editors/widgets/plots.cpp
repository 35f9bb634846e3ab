#include "editors/widgets/plots.h"

#include "editors/widgets/theme.h"
#include <QPainter>

namespace stirrup {

void drawPlot(QPainter& painter, const QRectF& area, const QString& caption, const std::vector<Vec2>& points,
              bool keepsShape) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::well);
    painter.drawRoundedRect(area, 4, 4);
    painter.setPen(colors::muted);
    painter.drawText(area.adjusted(6, 2, -6, 0), caption);

    Vec2 most{1e-6, 1e-6};
    for (const Vec2& point : points)
        most = max(most, point);
    const QRectF inner = area.adjusted(7, 19, -7, -5);
    Vec2 scale = Vec2(inner.width(), inner.height()) / most;
    if (keepsShape)
        scale = Vec2(std::min(scale.x, scale.y));
    QPolygonF line;
    for (const Vec2& point : points)
        line << inner.bottomLeft() + QPointF(point.x * scale.x, -point.y * scale.y);
    painter.setPen(colors::line);
    painter.drawLine(inner.bottomLeft(), inner.bottomRight());
    painter.setPen(QPen(colors::accent, 1.6));
    painter.drawPolyline(line);
}

void drawFigure(QPainter& painter, QRectF& row, const QString& name, const QString& value) {
    painter.setPen(colors::muted);
    painter.drawText(row, Qt::AlignVCenter, name);
    painter.setPen(colors::text);
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, value);
    row.translate(0, row.height());
}

} // namespace stirrup
