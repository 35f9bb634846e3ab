#pragma once

#include "core/input/keys.h"

#include <QPainterPath>
#include <QString>
#include <vector>

namespace stirrup {

/// The drawing's size, in its own units.
inline constexpr QSize controlMapSize{1090, 664};

/// One thing to press or push.
struct Control {
    QString name;
    std::vector<Key> keys;
    QRectF shape;
    QRectF label; ///< Of a pad's control, where its words go. A keycap has them on it.
    QString glyph;

    bool isOnPad() const { return !label.isNull(); }
};

/// A pad, a US keyboard and a mouse, and then a cap for each of `others` that none of those has.
std::vector<Control> layOutControls(const std::vector<Key>& others);

QPainterPath padOutline();

} // namespace stirrup
