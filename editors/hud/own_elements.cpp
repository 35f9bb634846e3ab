#include "editors/hud/own_elements.h"

#include "core/gameplay/abilities/windows/wheel_window.h"
#include "editors/hud/hud_parts.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainterPath>

namespace stirrup {

namespace {

bool isOfCooldown(const OwnElement& element) {
    return !element.ability.name.empty();
}

/// From 0 to 1. A cooldown fills as it passes.
double fullnessOf(const OwnElement& element, const Gauge& gauge) {
    const double share = gauge.most > 0 ? std::clamp(gauge.value / gauge.most, 0.0, 1.0) : 0;
    return isOfCooldown(element) ? 1 - share : share;
}

QString wordsFor(const std::string& asset) {
    const bool hasPrefix = asset.starts_with("GA_") || asset.starts_with("IA_");
    return labelFor(asset.substr(hasPrefix ? 3 : 0));
}

QString captionOf(const OwnElement& element) {
    const bool needsWords = element.type == ElementType::text || element.type == ElementType::button;
    return element.label.empty() && needsWords ? wordsFor(element.feedName()) : qs(element.label);
}

/// The figure that it shows, if any. What is left counts as a whole step until it is gone.
QString figureOf(const ElementView& view) {
    const auto roundedUp = [&](int decimals) {
        const double steps = std::pow(10.0, decimals);
        return QString::number(std::max(std::ceil(view.gauge.value * steps - 1e-6), 0.0) / steps, 'f', decimals);
    };
    const OwnElement& element = *view.element;
    if (element.type == ElementType::number)
        return roundedUp(element.decimals);
    if (element.type == ElementType::button && isOfCooldown(element) && view.gauge.value > 0)
        return roundedUp(view.gauge.value < 10 ? 1 : 0);
    const bool isLabelledBar = element.type == ElementType::bar && !element.label.empty();
    return isLabelledBar && !element.attribute.name.empty() ? roundedUp(view.gauge.most < 10 ? 1 : 0) : QString();
}

QColor tintOf(const ElementView& view, const QColor& usual) {
    const OwnElement& element = *view.element;
    const bool isLow = !element.attribute.name.empty() && view.gauge.isActive && element.type != ElementType::text;
    if (isLow)
        return vivid::red;
    return element.color.empty() ? usual : QColor(qs(element.color));
}

QImage paintOwnBar(const ElementView& view, const QImage& own, double pixelRatio) {
    const OwnElement& element = *view.element;
    return hud::paintImage({element.size.x, element.size.y}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        const double corner = std::min({all.width() / 2, all.height() / 2, 4.0});
        const double rim = std::min(std::min(all.width(), all.height()) / 5, 2.0);
        painter.setBrush(hud::plateColor);
        if (own.isNull())
            painter.drawRoundedRect(all, corner, corner);
        else
            painter.drawImage(all, own);
        QRectF fill = all.adjusted(rim, rim, -rim, -rim);
        const double fullness = fullnessOf(element, view.gauge);
        if (all.height() > all.width())
            fill.setTop(fill.bottom() - fill.height() * fullness);
        else
            fill.setWidth(fill.width() * fullness);
        const QColor color = tintOf(view, vivid::green);
        painter.setBrush(element.label.empty() ? color : color.darker(155));
        painter.drawRoundedRect(fill, corner / 2, corner / 2);
        painter.setPen(Qt::white);
        painter.setFont(hud::fontOf(std::clamp(static_cast<int>(all.height()) - 5, 7, 16)));
        const QRectF words = all.adjusted(6, 0, -6, 0);
        const int room =
            static_cast<int>(words.width()) - painter.fontMetrics().horizontalAdvance(figureOf(view) + ' ');
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(captionOf(element), Qt::ElideRight, room));
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, figureOf(view));
    });
}

/// A text, or a number after its label.
QImage paintOwnWords(const ElementView& view, const QImage& own, double pixelRatio) {
    const QString figure = figureOf(view);
    const QFont font = hud::fontOf(figure.isEmpty() ? 15 : 13);
    const QString caption = QFontMetrics(font).elidedText(captionOf(*view.element), Qt::ElideRight, 600);
    const QString widest = QString(figure.size(), '0');
    const int width = QFontMetrics(font).horizontalAdvance(caption) +
                      QFontMetrics(hud::fontOf(19)).horizontalAdvance(widest) +
                      (caption.isEmpty() || figure.isEmpty() ? 22 : 30);
    return hud::paintImage(QSizeF(width, 32), pixelRatio, [&](QPainter& painter, const QRectF& all) {
        hud::drawPlate(painter, all, own);
        painter.setPen(figure.isEmpty() ? tintOf(view, Qt::white) : vivid::light);
        painter.setFont(font);
        painter.drawText(all.adjusted(11, figure.isEmpty() ? 0 : 3, 0, 0), Qt::AlignVCenter, caption);
        painter.setPen(tintOf(view, Qt::white));
        painter.setFont(hud::fontOf(19));
        painter.drawText(all.adjusted(0, 0, -11, 0), Qt::AlignVCenter | Qt::AlignRight, figure);
    });
}

QImage paintOwnButton(const ElementView& view, const QImage& own, double pixelRatio) {
    const OwnElement& element = *view.element;
    const double glyph = view.key ? hud::glyphWidth(*view.key, 17) : 0;
    const QString figure = figureOf(view);
    return hud::paintImage({std::max(52.0, glyph), 60}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        const QRectF disc(all.center().x() - 25, 0, 50, 50);
        painter.setBrush(view.gauge.isActive ? tintOf(view, hud::activeColor) : hud::plateColor);
        if (own.isNull())
            painter.drawEllipse(disc);
        else
            painter.drawImage(disc, own);
        if (!figure.isEmpty()) {
            painter.setBrush(QColor(255, 255, 255, 70));
            painter.drawPie(disc, 90 * 16, qRound((1 - fullnessOf(element, view.gauge)) * 360 * 16));
        }
        painter.setPen(Qt::white);
        painter.setFont(hud::fontOf(figure.isEmpty() ? 11 : 15));
        if (own.isNull() || !figure.isEmpty())
            painter.drawText(disc.adjusted(2, 4, -2, -8), Qt::AlignCenter | Qt::TextWordWrap,
                             figure.isEmpty() ? captionOf(element) : figure);
        if (view.key)
            hud::drawGlyph(painter, {all.center().x() - glyph / 2, 43, glyph, 17}, *view.key);
    });
}

QImage paintLockOnMark(const ElementView& view, const QImage& own, double pixelRatio) {
    return hud::paintImage({36, 36}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        if (!own.isNull())
            return painter.drawImage(all, own);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 5), QPen(tintOf(view, Qt::white), 2.5)}) {
            painter.setPen(pen);
            for (const double radius : {13.0, 1.0})
                painter.drawEllipse(all.center(), radius, radius);
        }
    });
}

QImage paintOwnWheel(const ElementView& view, const QImage& own, double pixelRatio) {
    constexpr double size = 250;
    return hud::paintImage({size, size}, pixelRatio, [&](QPainter& painter, const QRectF& all) {
        if (!own.isNull())
            painter.drawImage(all, own);
        const QRectF outer = all.adjusted(2, 2, -2, -2);
        const QRectF inner = all.adjusted(92, 92, -92, -92);
        const double span = 360.0 / static_cast<double>(view.sectors.size());
        painter.setFont(hud::fontOf(view.sectors.size() > 8 ? 10 : 13));
        for (int place = 0; const ElementView::Sector& sector : view.sectors) {
            const double middle = 90 - span * place++;
            QPainterPath wedge;
            wedge.arcMoveTo(outer, middle - span / 2);
            wedge.arcTo(outer, middle - span / 2, span);
            wedge.arcTo(inner, middle + span / 2, -span);
            wedge.closeSubpath();
            const bool isChosen = place == qRound(view.gauge.value);
            QColor fill = isChosen ? tintOf(view, QColor(0x2d, 0x6c, 0xa8)) : hud::plateColor;
            if (!own.isNull())
                fill.setAlpha(isChosen ? 130 : 0);
            painter.setPen(QPen(QColor(255, 255, 255, 90), 1));
            painter.setBrush(fill);
            painter.drawPath(wedge);
            const QPointF at = all.center() + QPointF(math::cos(middle), -math::sin(middle)) * (size * 0.315);
            painter.setPen(QColor(255, 255, 255, sector.isAvailable ? 255 : 90));
            painter.drawText(QRectF(at - QPointF(42, 10), QSizeF(84, 20)), Qt::AlignCenter,
                             painter.fontMetrics().elidedText(sector.name, Qt::ElideRight, 84));
        }
    });
}

} // namespace

bool isShownWith(const OwnElement& element, const Gauge& gauge) {
    const bool needsWindow = element.type == ElementType::lockOn || element.type == ElementType::wheel;
    if (!element.visible || (needsWindow && !gauge.isActive))
        return false;
    switch (element.shown.value_or(element.type == ElementType::text ? Shown::whileActive : Shown::always)) {
    case Shown::whileActive: return gauge.isActive;
    case Shown::whileInactive: return !gauge.isActive;
    case Shown::whileNotFull: return fullnessOf(element, gauge) < 1;
    case Shown::always: break;
    }
    return true;
}

std::vector<ElementView::Sector> sectorsOf(const WheelWindow& wheel) {
    std::vector<ElementView::Sector> sectors;
    for (const WheelSector& sector : wheel.sectors) {
        QString name = qs(sector.name);
        if (name.isEmpty())
            name = wordsFor(sector.weapon.name.empty() ? sector.ability.name : sector.weapon.name);
        if (name.isEmpty() && sector.command)
            name = labelFor(infoOf(*sector.command).name);
        sectors.push_back({name});
    }
    return sectors;
}

QString lookOf(const ElementView& view) {
    const OwnElement& element = *view.element;
    QStringList parts{captionOf(element), figureOf(view), qs(element.color), tintOf(view, {}).name()};
    const double fullness = std::round(fullnessOf(element, view.gauge) * 2 * std::max(element.size.x, element.size.y));
    for (const double number :
         {static_cast<double>(element.type), element.size.x, element.size.y, fullness, view.gauge.isActive ? 1.0 : 0.0,
          static_cast<double>(indexOf(view.key.value_or(Key::None)))})
        parts << QString::number(number);
    for (const ElementView::Sector& sector : view.sectors)
        parts << sector.name + (sector.isAvailable ? '+' : '-');
    return parts.join('\n');
}

QImage paintElement(const ElementView& view, const QImage& own, double pixelRatio) {
    switch (view.element->type) {
    case ElementType::bar: return paintOwnBar(view, own, pixelRatio);
    case ElementType::button: return paintOwnButton(view, own, pixelRatio);
    case ElementType::lockOn: return paintLockOnMark(view, own, pixelRatio);
    case ElementType::wheel: return paintOwnWheel(view, own, pixelRatio);
    case ElementType::number:
    case ElementType::text: break;
    }
    return paintOwnWords(view, own, pixelRatio);
}

} // namespace stirrup
