#include "editors/hud/hud_painter.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QApplication>
#include <QPainter>

namespace stirrup {

namespace {

enum Element { health, ammo, crosshair, prompt, jump, reload, climb };

constexpr QColor plate{0x1b, 0x1e, 0x24, 200};
constexpr double markTime = 0.15;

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

double glyphWidth(Key key, int height) {
    return std::max(QFontMetrics(fontOf(height * 3 / 5)).horizontalAdvance(glyphOf(key)) + height / 2, height);
}

/// A keycap, or a pad's round button.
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
    painter.setBrush(plate);
    if (own.isNull())
        painter.drawRoundedRect(place, 7, 7);
    else
        painter.drawImage(place, own);
}

QImage paintCaption(const QString& text, std::optional<Key> key, const QImage& own, double pixelRatio) {
    const QRectF glyph(5, 5, key ? glyphWidth(*key, 22) : 0, 22);
    return paintImage({glyph.right() + QFontMetrics(fontOf(14)).horizontalAdvance(text) + 20, 32}, pixelRatio,
                      [&](QPainter& painter, const QRectF& all) {
                          drawPlate(painter, all, own);
                          if (key)
                              drawGlyph(painter, glyph, *key);
                          painter.setPen(Qt::white);
                          painter.setFont(fontOf(14));
                          painter.drawText(all.adjusted(glyph.right() + 8, 0, 0, 0), Qt::AlignVCenter, text);
                      });
}

QImage paintHealth(const Status& shown, bool isLow, const QImage& own, double pixelRatio) {
    return paintImage({170, 32}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        drawPlate(painter, all, own);
        const QRectF bar = all.adjusted(48, 11, -10, -11);
        painter.fillRect(bar, QColor(255, 255, 255, 45));
        painter.fillRect(
            QRectF(bar.topLeft(), QSizeF(bar.width() * shown.health / std::max(shown.maxHealth, 1e-9), bar.height())),
            isLow ? vivid::red : vivid::green);
        painter.setPen(Qt::white);
        painter.setFont(fontOf(shown.health < 1e4 ? 15 : 9));
        painter.drawText(QRectF(2, 0, 44, all.height()), Qt::AlignCenter, QString::number(std::ceil(shown.health)));
    });
}

QImage paintAmmo(const Status& shown, bool isLow, const QImage& own, double pixelRatio) {
    const QString rest =
        QString(" / %1").arg(shown.maxAmmo) + (shown.reserve >= 0 ? QString("   +%1").arg(shown.reserve) : "");
    const int countWidth =
        QFontMetrics(fontOf(19)).horizontalAdvance(QString(QString::number(shown.maxAmmo).size(), '0')) + 12;
    return paintImage({countWidth + QFontMetrics(fontOf(13)).horizontalAdvance(rest) + 12.0, 32}, pixelRatio,
                      [&](QPainter& painter, const QRectF& all) {
                          drawPlate(painter, all, own);
                          painter.setPen(isLow ? vivid::red : QColor(Qt::white));
                          painter.setFont(fontOf(19));
                          painter.drawText(QRectF(0, 0, countWidth, all.height()), Qt::AlignVCenter | Qt::AlignRight,
                                           QString::number(shown.ammo));
                          painter.setPen(vivid::light);
                          painter.setFont(fontOf(13));
                          painter.drawText(all.adjusted(countWidth, 3, 0, 0), Qt::AlignVCenter, rest);
                      });
}

QImage paintCrosshair(bool marksHit, const QImage& own, double pixelRatio) {
    return paintImage({40, 40}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        if (!own.isNull())
            return painter.drawImage(all, own);
        painter.translate(all.center());
        for (int angle = 0; angle < 360; angle += marksHit ? 45 : 90) {
            const bool isMark = angle % 90 != 0;
            for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(isMark ? vivid::red : QColor(Qt::white), 2)}) {
                painter.setPen(pen);
                painter.drawLine(QLineF(isMark ? 10 : 6, 0, isMark ? 17 : 11, 0));
            }
            painter.rotate(marksHit ? 45 : 90);
        }
    });
}

QImage paintButton(std::string_view icon, bool isActive, Key key, const QImage& own, double pixelRatio) {
    const double glyph = glyphWidth(key, 17);
    return paintImage({std::max(48.0, glyph), 50}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        const QRectF disc(all.center().x() - 20, 0, 40, 40);
        if (own.isNull()) {
            painter.setBrush(isActive ? QColor(0xe0, 0x7a, 0x20) : plate);
            painter.drawEllipse(disc);
            painter.drawPixmap(disc.adjusted(9, 7, -9, -11), iconNamed(icon).pixmap(QSize(22, 22), pixelRatio),
                               QRectF());
        } else {
            painter.drawImage(disc, own);
        }
        drawGlyph(painter, {all.center().x() - glyph / 2, 33, glyph, 17}, key);
    });
}

} // namespace

QRectF placeOf(const HudElement& element, QSizeF size, QSize view) {
    const auto [down, across] = std::div(static_cast<int>(element.anchor), 3);
    return {QPointF(std::round((view.width() - size.width()) * across / 2 + element.offset.x),
                    std::round((view.height() - size.height()) * down / 2 + element.offset.y)),
            size};
}

QImage HudPainter::caption(const QString& text, std::optional<Key> key, double pixelRatio) {
    return paintCaption(text, key, {}, pixelRatio);
}

std::vector<Drawing::Panel> HudPainter::paint(const Hud& hud, const HudModel& model, const HudLabels& labels,
                                              QSize view, double pixelRatio) {
    const Status& shown = model.shown;
    const std::array isActive{shown.health <= shown.maxHealth / 4 || model.sinceHurt < markTime,
                              shown.ammo <= shown.maxAmmo / 5,
                              model.sinceHit < markTime,
                              false,
                              shown.isJumping,
                              shown.isReloading,
                              shown.isClimbing};
    const std::array isShown{labels.isArmed || shown.health < shown.maxHealth,
                             labels.isArmed,
                             labels.isArmed && shown.health > 0,
                             !labels.prompt.isEmpty(),
                             labels.keys[jump].has_value(),
                             labels.keys[reload].has_value(),
                             labels.keys[climb].has_value()};
    const std::array<QString, hudElements.size()> contents{
        QString("%1 %2").arg(shown.health).arg(shown.maxHealth),
        QString("%1 %2 %3").arg(shown.ammo).arg(shown.maxAmmo).arg(shown.reserve),
        {},
        labels.prompt};

    std::vector<Drawing::Panel> panels(hudElements.size());
    for (size_t i = 0; i < hudElements.size(); ++i) {
        const HudElement& element = hud.*hudElements[i];
        if (!element.visible || !isShown[i])
            continue;
        const std::string& given = isActive[i] && (!element.activeImage.empty() || i == crosshair || i >= jump)
                                       ? element.activeImage
                                       : element.image;
        const double ratio = pixelRatio * element.scale;
        const Key key = labels.keys[i].value_or(Key::None);
        if (const QString from =
                QString("%1|%2|%3|%4|").arg(ratio).arg(isActive[i]).arg(indexOf(key)).arg(qs(given)) + contents[i];
            std::exchange(painted_[i].from, from) != from) {
            const QString file = given.empty() ? QString() : labels.findImage(given);
            const QImage own = file.isEmpty() ? QImage() : QImage(file);
            painted_[i].image = i == health      ? paintHealth(shown, isActive[i], own, ratio)
                                : i == ammo      ? paintAmmo(shown, isActive[i], own, ratio)
                                : i == crosshair ? paintCrosshair(isActive[i], own, ratio)
                                : i == prompt    ? paintCaption(labels.prompt, labels.keys[i], own, ratio)
                                                 : paintButton(std::array{"jump", "reload", "climb"}[i - jump],
                                                               isActive[i], key, own, ratio);
        }
        panels[i] = {painted_[i].image, placeOf(element, QSizeF(painted_[i].image.size()) / pixelRatio, view)};
    }
    return panels;
}

} // namespace stirrup
