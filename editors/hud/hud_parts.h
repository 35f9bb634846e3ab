// What a HUD's elements are painted of.
#pragma once

#include "core/input/keys.h"

#include <QPainter>
#include <functional>

namespace stirrup::hud {

inline constexpr QColor plateColor{0x1b, 0x1e, 0x24, 200};
inline constexpr QColor activeColor{0xe0, 0x7a, 0x20};

QFont fontOf(int pixels);
QImage paintImage(QSizeF size, double pixelRatio, const std::function<void(QPainter&, const QRectF&)>& draw);

double glyphWidth(Key key, int height);
/// A keycap, or a pad's round button.
void drawGlyph(QPainter& painter, const QRectF& place, Key key);
/// The designer's own image, if there is one.
void drawPlate(QPainter& painter, const QRectF& place, const QImage& own);

} // namespace stirrup::hud
