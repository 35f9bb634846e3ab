#include "editors/overlays/hud_overlay.h"

#include "core/sim/world_view.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QApplication>
#include <QPainter>

namespace stirrup {

namespace {

QString describeDismount(const Event& event, const World& world, const Rules& rules) {
    const Decision& decision = world.decisions[event.decision];
    if (decision.table < 0)
        return QObject::tr("This horse's mount has no table");
    const ConditionTable& table = *rules.tables[decision.table]->table;
    const TableResult* result = table.resultOf(decision.row);
    if (!result)
        return QObject::tr("No row of %1 matches").arg(qs(rules.tables[decision.table].name));
    const QString row = decision.row >= 0 ? qs(table.nameOfRow(decision.row)) : QObject::tr("The fallback");
    return result->section.empty() || row == qs(result->section) ? row : row + "  →  " + qs(result->section);
}

} // namespace

HudOverlay::HudOverlay(Preview& preview) : preview_(preview) {
    connect(&preview, &Preview::ticked, this, &HudOverlay::listen);
}

void HudOverlay::listen() {
    const World& world = preview_.world();
    const KeyState& keys = world.players.front().input.keys;
    for (int key = 1; key < keyCount && keys.isDown.any(); ++key)
        if (keys.isDown[key] && std::abs(keys.values[key]) > 0.5)
            device_ = deviceOf(static_cast<Key>(key));
    if ((noticeLeft_ -= world.isPaused ? 0 : world.dt()) <= 0 || world.ticksDone <= 1)
        notice_.clear();
    for (const Event& event : world.events) {
        if (event.player != 0 || (event.type != EventType::dismount && event.type != EventType::dismountRefused))
            continue;
        notice_ = event.type == EventType::dismount ? describeDismount(event, world, *preview_.definitions().rules)
                                                    : tr("Cannot get off: %1").arg(qs(event.detail));
        noticeLeft_ = 3;
    }
}

const QImage& HudOverlay::paint(Caption& caption, const QString& key, const QString& text, double pixelRatio) {
    if (caption.key == key && caption.text == text && caption.image.devicePixelRatio() == pixelRatio)
        return caption.image;
    QFont font = QApplication::font();
    font.setPixelSize(14);
    font.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(font);
    const QRectF cap(5, 5, key.isEmpty() ? 0 : std::max(metrics.horizontalAdvance(key) + 12, 22), 22);
    const QSize size(static_cast<int>(cap.right()) + metrics.horizontalAdvance(text) + 20, 32);
    caption = {key, text, QImage(size * pixelRatio, QImage::Format_RGBA8888)};
    caption.image.setDevicePixelRatio(pixelRatio);
    caption.image.fill(Qt::transparent);
    QPainter painter(&caption.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1b, 0x1e, 0x24, 210));
    painter.drawRoundedRect(QRect({}, size), 7, 7);
    painter.setBrush(colors::text);
    painter.drawRoundedRect(cap, 4, 4);
    painter.setPen(colors::well);
    painter.drawText(cap, Qt::AlignCenter, key);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(cap.right() + 8, 0, size.width(), size.height()), Qt::AlignVCenter, text);
    return caption.image;
}

void HudOverlay::draw(Drawing& drawing, QSize view, double pixelRatio) {
    const World& world = preview_.world();
    const auto add = [&](const QImage& image, double y) {
        const QSizeF size = image.deviceIndependentSize();
        drawing.panels.push_back(
            {image, QRectF(QPointF(std::round((view.width() - size.width()) / 2), std::round(y)), size)});
    };
    if (!notice_.isEmpty())
        add(paint(noticeCaption_, {}, notice_, pixelRatio), 12);

    const auto prompt = [&](Command command, const QString& text) {
        if (const auto key = keyFor(command, world.players.front(), preview_.definitions(), device_))
            add(paint(promptCaption_, qs(labelOf(*key)), text, pixelRatio), view.height() - 44);
    };
    if (const int horse = horseInReach(world, 0, preview_.definitions()); horse >= 0)
        prompt(Command::interact, tr("Ride %1").arg(qs(preview_.definitions().stage->horses[horse].name)).trimmed());
    else if (world.players.front().riding.phase == Riding::Phase::seated)
        prompt(Command::dismount, tr("Get off"));
}

} // namespace stirrup
