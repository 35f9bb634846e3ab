#include "editors/controls/control_painting.h"

#include "core/assets/files.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QSvgGenerator>

namespace stirrup {

namespace {

struct Look {
    QStringList labels;
    bool hasConflict = false;
    bool isLit = false;
};

Look lookOf(const Control& control, const ControlMap& map, const KeyState::Keys& lit) {
    Look look;
    for (const Key key : control.keys) {
        look.isLit = look.isLit || lit[indexOf(key)];
        const auto found = map.uses.find(key);
        if (found == map.uses.end())
            continue;
        look.hasConflict = look.hasConflict || !found->second.conflicts.empty();
        for (const KeyUse& use : found->second.uses)
            if (!use.isConsumed && !look.labels.contains(qs(use.label)))
                look.labels << qs(use.label);
    }
    return look;
}

/// In the largest size, of those that can be read, that fits.
void drawFitted(QPainter& painter, const QRectF& room, int flags, const QString& text, int largest) {
    QFont font = painter.font();
    for (int size = largest; size >= 8; --size) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (const QRectF needed = painter.boundingRect(room, flags | Qt::TextWordWrap, text);
            needed.width() <= room.width() && needed.height() <= room.height())
            return painter.drawText(room, flags | Qt::TextWordWrap, text);
    }
    painter.drawText(room, flags,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
}

void drawShape(QPainter& painter, const Control& control, const Look& look) {
    painter.setPen(look.hasConflict ? QPen(colors::warning, 2) : QPen(colors::edge, 1));
    painter.setBrush(look.isLit ? colors::good : look.labels.empty() ? colors::card : colors::selection);
    const bool isRound =
        control.isOnPad() && control.shape.width() == control.shape.height() && !control.name.startsWith("D-pad");
    const double radius = isRound ? control.shape.width() / 2 : 5;
    painter.drawRoundedRect(control.shape, radius, radius);
    painter.setPen(look.isLit ? colors::well : colors::muted);
    if (control.isOnPad())
        return drawFitted(painter, control.shape, Qt::AlignCenter, control.glyph, 11);
    const QRectF inside = control.shape.adjusted(3, 1, -2, -1);
    drawFitted(painter, inside, Qt::AlignLeft | Qt::AlignTop, (look.hasConflict ? "! " : "") + control.name, 10);
    painter.setPen(look.isLit ? colors::well : colors::text);
    drawFitted(painter, inside.adjusted(0, 12, 0, 0), Qt::AlignCenter, look.labels.join(", "), 12);
}

void drawCallout(QPainter& painter, const Control& control, const Look& look) {
    const bool isLeft = control.label.left() < control.shape.left();
    const int side = (isLeft ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    const double nameWidth = 104;
    const QRectF& label = control.label;
    painter.setPen(look.hasConflict ? colors::warning : colors::muted);
    drawFitted(painter,
               isLeft ? label.adjusted(label.width() - nameWidth, 0, 0, 0)
                      : label.adjusted(0, 0, nameWidth - label.width(), 0),
               side, (look.hasConflict ? "! " : "") + control.name, 11);
    painter.setPen(look.isLit ? colors::good : colors::text);
    drawFitted(painter, isLeft ? label.adjusted(0, 0, -nameWidth, 0) : label.adjusted(nameWidth, 0, 0, 0), side,
               look.labels.join(", "), 13);
    if (look.labels.empty())
        return;
    const QPointF start(isLeft ? label.right() + 6 : label.left() - 6, label.center().y());
    painter.setPen(look.isLit ? colors::good : colors::edge);
    painter.drawPolyline(
        QPolygonF{start,
                  QPointF(control.shape.center().x() +
                              (isLeft ? -1 : 1) * std::min(std::abs(control.shape.center().y() - start.y()), 60.0),
                          start.y()),
                  control.shape.center()});
}

} // namespace

ControlMap makeControlMap(QString title, std::map<Key, KeyUses> uses) {
    std::vector<Key> keys;
    keys.reserve(uses.size());
    for (const auto& [key, use] : uses)
        keys.push_back(key);
    return {std::move(title), std::move(uses), layOutControls(keys)};
}

void paintControls(QPainter& painter, const ControlMap& map, const KeyState::Keys& lit) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QApplication::font());
    painter.fillRect(QRect({}, controlMapSize), colors::well);
    painter.setPen(colors::text);
    drawFitted(painter, QRectF(10, 4, controlMapSize.width() - 20, 22), Qt::AlignCenter, map.title, 14);
    painter.setPen(QPen(colors::line, 2));
    painter.setBrush(colors::window);
    painter.drawPath(padOutline());
    for (const Control& control : map.controls)
        if (control.isOnPad())
            drawCallout(painter, control, lookOf(control, map, lit));
    for (const Control& control : map.controls)
        drawShape(painter, control, lookOf(control, map, lit));
}

void saveControls(const ControlMap& map, const QString& file) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (file.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(controlMapSize);
        svg.setViewBox(QRect({}, controlMapSize));
        svg.setTitle(map.title.toHtmlEscaped());
        svg.setDescription({});
        QPainter painter(&svg);
        paintControls(painter, map);
    } else {
        QImage image(controlMapSize * 2, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(2, 2);
        paintControls(painter, map);
        image.save(&bytes, "PNG");
    }
    writeFileAtomically(toPath(file.toStdString()), bytes.data().toStdString());
}

} // namespace stirrup
