#include "editors/live/readout.h"

#include "editors/widgets/theme.h"

#include <QPainter>

namespace stirrup {

Readout::Readout(Preview& preview, int width, std::function<Reading()> read)
    : preview_(preview), read_(std::move(read)) {
    setFixedSize(width, 20);
    connect(&preview, &Preview::ticked, this, [this] {
        // In a pause with no key in use, a few times a second is enough, and lets the studio idle.
        const World& world = preview_.world();
        const KeyState& keys = world.players.front().input.keys;
        const bool isResting = world.isPaused && (keys.isDown | keys.wasDown).none() && lingers_ <= 0;
        if (isVisible() && (!isResting || preview_.transport.isHeld() || world.ticksDone % 12 == 0))
            refresh();
    });
}

void Readout::showEvent(QShowEvent*) {
    refresh();
}

void Readout::refresh() {
    constexpr double lingerTime = 0.15;
    const Reading now = read_();
    lingers_ = now.state == TriggerState::triggered ? lingerTime : lingers_ - preview_.world().dt();
    if (now == shown_ || (lingers_ > 0 && now.state != TriggerState::triggered))
        return;
    shown_ = now;
    setToolTip(now.why);
    update();
}

void Readout::paintEvent(QPaintEvent*) {
    const TriggerState state = shown_.state.value_or(TriggerState::none);
    const QColor tint = state == TriggerState::triggered ? colors::good
                        : state == TriggerState::ongoing ? colors::warning
                                                         : colors::muted;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::well);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setBrush(QColor(tint.red(), tint.green(), tint.blue(), 70));
    painter.drawRoundedRect(QRectF(0, 0, width() * std::clamp(shown_.progress, 0.0, 1.0), height()), 4, 4);

    if (shown_.state) {
        const QRectF lamp(5.5, 5.5, 9, 9);
        painter.setBrush(tint);
        if (state != TriggerState::none)
            painter.drawPie(lamp, 90 * 16, (state == TriggerState::triggered ? 360 : 180) * 16);
        painter.setPen(tint);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(lamp);
    }
    QFont small = font();
    small.setPointSizeF(8);
    painter.setFont(small);
    painter.setPen(shown_.isIdle ? colors::muted : colors::text);
    QRect area = rect().adjusted(shown_.state ? 19 : 4, 0, -5, 0);
    const QString name = painter.fontMetrics().elidedText(shown_.name, Qt::ElideRight, area.width());
    painter.drawText(area, Qt::AlignVCenter, name);
    area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(name) + (name.isEmpty() ? -2 : 4));
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(shown_.text, Qt::ElideRight, area.width()));
}

} // namespace stirrup
