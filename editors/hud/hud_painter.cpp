#include "editors/hud/hud_painter.h"

#include "core/math/functions.h"
#include "editors/hud/hud_parts.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

namespace stirrup {

namespace {

using namespace hud;

enum Element { health, ammo, crosshair, prompt, jump, reload, climb };

constexpr double markTime = 0.15;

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

QImage paintAmmo(const Status& shown, const QString& weapon, bool isLow, const QImage& own, double pixelRatio) {
    const QString rest =
        QString(" / %1").arg(shown.maxAmmo) + (shown.reserve >= 0 ? QString("   +%1").arg(shown.reserve) : "");
    const QFontMetrics small(fontOf(13));
    const QString name = small.elidedText(weapon, Qt::ElideRight, 140);
    const int countEnd =
        (name.isEmpty() ? 0 : small.horizontalAdvance(name) + 10) + 12 +
        QFontMetrics(fontOf(19)).horizontalAdvance(QString(QString::number(shown.maxAmmo).size(), '0'));
    return paintImage({countEnd + small.horizontalAdvance(rest) + 12.0, 32}, pixelRatio,
                      [&](QPainter& painter, const QRectF& all) {
                          drawPlate(painter, all, own);
                          painter.setPen(isLow ? vivid::red : QColor(Qt::white));
                          painter.setFont(fontOf(19));
                          painter.drawText(QRectF(0, 0, countEnd, all.height()), Qt::AlignVCenter | Qt::AlignRight,
                                           QString::number(shown.ammo));
                          painter.setPen(vivid::light);
                          painter.setFont(fontOf(13));
                          painter.drawText(all.adjusted(11, 3, 0, 0), Qt::AlignVCenter, name);
                          painter.drawText(all.adjusted(countEnd, 3, 0, 0), Qt::AlignVCenter, rest);
                      });
}

/// `gap` is from its middle to where its arms begin.
QImage paintCrosshair(int gap, bool marksHit, const QImage& own, double pixelRatio) {
    const double side = 2 * (gap + 14);
    return paintImage({side, side}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        if (!own.isNull())
            return painter.drawImage(all, own);
        painter.translate(all.center());
        for (int angle = 0; angle < 360; angle += marksHit ? 45 : 90) {
            const bool isMark = angle % 90 != 0;
            for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(isMark ? vivid::red : QColor(Qt::white), 2)}) {
                painter.setPen(pen);
                painter.drawLine(isMark ? QLineF(10, 0, 17, 0) : QLineF(gap, 0, gap + 5 + std::min(gap / 6, 5), 0));
            }
            painter.rotate(marksHit ? 45 : 90);
        }
    });
}

/// So that its arms touch the cone of the spread, whatever its scale.
int gapOfCrosshair(double spread, double fieldOfView, double scale, QSize view) {
    constexpr int narrowest = 6;
    const double pixels = math::tan(std::min(spread, 80.0)) / math::tan(fieldOfView / 2) * view.width() / 2;
    return std::max(qRound(std::min(pixels, view.height() / 2.0) / scale), narrowest);
}

QImage paintButton(std::string_view icon, bool isActive, Key key, const QImage& own, double pixelRatio) {
    const double glyph = glyphWidth(key, 17);
    return paintImage({std::max(48.0, glyph), 50}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        const QRectF disc(all.center().x() - 20, 0, 40, 40);
        if (own.isNull()) {
            painter.setBrush(isActive ? activeColor : plateColor);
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

QRectF safeAreaOf(const Hud& hud, QSize view) {
    const QSizeF size = QSizeF(view) * hud.safeArea;
    return {QPointF(view.width() - size.width(), view.height() - size.height()) / 2, size};
}

QRectF placeOf(const HudElement& element, QSizeF size, const QRectF& area) {
    const auto [down, across] = std::div(static_cast<int>(element.anchor), 3);
    return {QPointF(std::round(area.x() + (area.width() - size.width()) * across / 2 + element.offset.x),
                    std::round(area.y() + (area.height() - size.height()) * down / 2 + element.offset.y)),
            size};
}

QImage HudPainter::caption(const QString& text, std::optional<Key> key, double pixelRatio) {
    return paintCaption(text, key, {}, pixelRatio);
}

const QImage& HudPainter::cached(size_t place, const QString& from, const std::string& file, const HudLabels& labels,
                                 const std::function<QImage(const QImage& own)>& paintIt) {
    painted_.resize(std::max(painted_.size(), place + 1));
    Painted& painted = painted_[place];
    if (std::exchange(painted.file, file) != file) {
        const QString found = file.empty() ? QString() : labels.findImage(file);
        painted.own = found.isEmpty() ? QImage() : QImage(found);
        painted.from.clear();
    }
    if (std::exchange(painted.from, from) != from)
        painted.image = paintIt(painted.own);
    return painted.image;
}

Drawing::Panel HudPainter::paintBuiltIn(size_t i, const Hud& hud, const HudModel& model, const HudLabels& labels,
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
    const HudElement& element = hud.*hudElements[i];
    if (!element.visible || !isShown[i])
        return {};
    const int gap = gapOfCrosshair(shown.spread, labels.fieldOfView, element.scale, view);
    const double ratio = pixelRatio * element.scale;
    const Key key = labels.keys[i].value_or(Key::None);
    QString from = QString("%1 %2 %3 ").arg(ratio).arg(isActive[i]).arg(indexOf(key));
    switch (i) {
    case health: from += QString("%1 %2").arg(shown.health).arg(shown.maxHealth); break;
    case ammo:
        from += QString("%1 %2 %3 ").arg(shown.ammo).arg(shown.maxAmmo).arg(shown.reserve) + labels.weapon;
        break;
    case crosshair: from += QString::number(gap); break;
    case prompt: from += labels.prompt; break;
    default: break;
    }
    const auto paintIt = [&](const QImage& own) {
        switch (i) {
        case health: return paintHealth(shown, isActive[i], own, ratio);
        case ammo: return paintAmmo(shown, labels.weapon, isActive[i], own, ratio);
        case crosshair: return paintCrosshair(gap, isActive[i], own, ratio);
        case prompt: return paintCaption(labels.prompt, labels.keys[i], own, ratio);
        default: return paintButton(hudElementNames[i], isActive[i], key, own, ratio);
        }
    };
    const bool usesActiveImage = isActive[i] && (!element.activeImage.empty() || i == crosshair || i >= jump);
    const QImage& image = cached(i, from, usesActiveImage ? element.activeImage : element.image, labels, paintIt);
    return {image, placeOf(element, QSizeF(image.size()) / pixelRatio, safeAreaOf(hud, view))};
}

std::vector<Drawing::Panel> HudPainter::paint(const Hud& hud, const HudModel& model, const HudLabels& labels,
                                              QSize view, double pixelRatio) {
    std::vector<Drawing::Panel> panels;
    panels.reserve(hudElements.size() + labels.elements.size());
    for (size_t i = 0; i < hudElements.size(); ++i)
        panels.push_back(paintBuiltIn(i, hud, model, labels, view, pixelRatio));
    for (const ElementView& shown : labels.elements) {
        if (!shown.isShown) {
            panels.emplace_back();
            continue;
        }
        const OwnElement& element = *shown.element;
        const double ratio = pixelRatio * element.scale;
        const bool usesActiveImage = shown.gauge.isActive && !element.activeImage.empty();
        const QImage& image = cached(panels.size(), QString::number(ratio) + lookOf(shown),
                                     usesActiveImage ? element.activeImage : element.image, labels,
                                     [&](const QImage& own) { return paintElement(shown, own, ratio); });
        const QRectF area = shown.mark ? QRectF(*shown.mark, QSizeF(0, 0)) : safeAreaOf(hud, view);
        panels.push_back({image, placeOf(element, QSizeF(image.size()) / pixelRatio, area)});
    }
    return panels;
}

} // namespace stirrup
