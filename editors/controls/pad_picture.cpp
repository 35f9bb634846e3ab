#include "editors/controls/pad_picture.h"

#include "editors/controls/control_layout.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainter>

namespace stirrup {

namespace {

void drawPadControl(QPainter& painter, const Control& control, const KeyState& keys, const KeyState::Keys& pressed) {
    const Key first = control.keys.front();
    const bool isStick = first == Key::Gamepad_Left2D || first == Key::Gamepad_Right2D;
    const bool isClick = first == Key::Gamepad_LeftThumbstick || first == Key::Gamepad_RightThumbstick;
    const bool isLit = !isStick && pressed[indexOf(first)];
    QRectF shape = control.shape;
    if (isClick) { // The stick's top, which leans.
        const Vec3 lean =
            keys.valueOf(first == Key::Gamepad_LeftThumbstick ? Key::Gamepad_Left2D : Key::Gamepad_Right2D);
        shape.translate(lean.x * 22, -lean.y * 22);
    }
    const bool leans = shape != control.shape;
    painter.setBrush(isLit ? vivid::green : QColor(leans ? vivid::blue : vivid::dark));
    painter.setPen(QPen(vivid::light, 2));
    const double radius = shape.width() == shape.height() && !control.name.startsWith("D-pad") ? shape.width() / 2 : 5;
    painter.drawRoundedRect(shape, radius, radius);
    painter.setPen(isLit || leans ? vivid::dark : vivid::light);
    painter.drawText(shape, Qt::AlignCenter, control.glyph);
}

void drawOtherKeys(QPainter& painter, QPointF corner, const KeyState::Keys& pressed) {
    for (int index = 0; index < keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        if (!pressed[index] || kindOf(key) != KeyKind::button ||
            (deviceOf(key) != Device::keyboard && deviceOf(key) != Device::mouse))
            continue;
        const QString name = qs(labelOf(key));
        const double width = std::max(painter.fontMetrics().horizontalAdvance(name) + 28, 60);
        const QRectF cap(corner - QPointF(width, 60), corner);
        painter.setPen(QPen(vivid::light, 2));
        painter.setBrush(vivid::green);
        painter.drawRoundedRect(cap, 8, 8);
        painter.setPen(vivid::dark);
        painter.drawText(cap, Qt::AlignCenter, name);
        corner.rx() -= width + 10;
    }
}

} // namespace

void drawPadOn(QImage& frame, const KeyState& keys, KeyState::Keys pressed) {
    static const std::vector<Control> controls = layOutControls({});
    pressed |= keys.isDown;
    const QPainterPath outline = padOutline();
    const QRectF bounds = outline.boundingRect();
    const double scale = std::min(frame.width() * 0.2 / bounds.width(), frame.height() * 0.22 / bounds.height());
    QPainter painter(&frame);
    painter.setRenderHint(QPainter::Antialiasing);
    // Short of the corner itself, where a HUD has its ammunition and its prompts.
    painter.translate(frame.width() * 0.84, frame.height() * 0.98);
    painter.scale(scale, scale);
    painter.translate(-bounds.bottomRight());
    painter.setPen(QPen(vivid::light, 2));
    painter.setBrush(QColor(0x16, 0x19, 0x1e, 190));
    painter.drawPath(outline);
    QFont font;
    font.setBold(true);
    font.setPixelSize(15);
    painter.setFont(font);
    for (const Control& control : controls)
        if (control.isOnPad() && !isGyro(control.keys.front()))
            drawPadControl(painter, control, keys, pressed);
    font.setPixelSize(30);
    painter.setFont(font);
    drawOtherKeys(painter, bounds.bottomLeft() - QPointF(14, 0), pressed);
}

} // namespace stirrup
