#pragma once

#include "core/math/vec.h"
#include <QRectF>
#include <QString>
#include <vector>

class QPainter;

namespace stirrup {

/// A line through points that start at the origin. `keepsShape` gives both axes one scale.
void drawPlot(QPainter& painter, const QRectF& area, const QString& caption, const std::vector<Vec2>& points,
              bool keepsShape);

/// A name on the left of `row` and its value on the right. Moves `row` down to the next.
void drawFigure(QPainter& painter, QRectF& row, const QString& name, const QString& value);

} // namespace stirrup
