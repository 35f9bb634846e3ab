#include "editors/hud/hud_parts.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <map>

namespace stirrup::hud {

namespace {

/// As the device itself marks it.
QString glyphOf(Key key) {
    static const std::map<Key, QString> glyphs{{Key::SpaceBar, "Space"},
                                               {Key::LeftMouseButton, "LMB"},
                                               {Key::RightMouseButton, "RMB"},
                                               {Key::MiddleMouseButton, "MMB"},
                                               {Key::Gamepad_LeftShoulder, "LB"},
                                               {Key::Gamepad_RightShoulder, "RB"},
                                               {Key::Gamepad_LeftTrigger, "LT"},
                                               {Key::Gamepad_RightTrigger, "RT"},
                                               {Key::Gamepad_LeftThumbstick, "LS"},
                                               {Key::Gamepad_RightThumbstick, "RS"},
                                               {Key::Gamepad_DPad_Up, "↑"},
                                               {Key::Gamepad_DPad_Down, "↓"},
                                               {Key::Gamepad_DPad_Left, "←"},
                                               {Key::Gamepad_DPad_Right, "→"},
                                               {Key::Gamepad_FaceButton_Bottom, "A"},
                                               {Key::Gamepad_FaceButton_Right, "B"},
                                               {Key::Gamepad_FaceButton_Left, "X"},
                                               {Key::Gamepad_FaceButton_Top, "Y"}};
    return glyphs.contains(key) ? glyphs.at(key) : qs(labelOf(key));
}

} // namespace

QFont fontOf(int pixels) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(QFont::DemiBold);
    return font;
}

QImage paintImage(QSizeF size, double pixelRatio, const std::function<void(QPainter&, const QRectF&)>& draw) {
    QImage image((size * pixelRatio).toSize(), QImage::Format_RGBA8888);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(pixelRatio, pixelRatio); // A painter ignores its image's ratio when that is below 1.
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    draw(painter, QRectF({}, size));
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

double glyphWidth(Key key, int height) {
    return std::max(QFontMetrics(fontOf(height * 3 / 5)).horizontalAdvance(glyphOf(key)) + height / 2, height);
}

void drawGlyph(QPainter& painter, const QRectF& place, Key key) {
    static const std::map<Key, QColor> faces{{Key::Gamepad_FaceButton_Bottom, vivid::green},
                                             {Key::Gamepad_FaceButton_Right, vivid::red},
                                             {Key::Gamepad_FaceButton_Left, vivid::blue},
                                             {Key::Gamepad_FaceButton_Top, vivid::amber}};
    const double corner = deviceOf(key) == Device::gamepad ? place.height() / 2 : 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faces.contains(key) ? faces.at(key) : vivid::light);
    painter.drawRoundedRect(place, corner, corner);
    painter.setPen(vivid::dark);
    painter.setFont(fontOf(static_cast<int>(place.height()) * 3 / 5));
    painter.drawText(place, Qt::AlignCenter, glyphOf(key));
}

void drawPlate(QPainter& painter, const QRectF& place, const QImage& own) {
    painter.setBrush(plateColor);
    if (own.isNull())
        painter.drawRoundedRect(place, 7, 7);
    else
        painter.drawImage(place, own);
}

} // namespace stirrup::hud
