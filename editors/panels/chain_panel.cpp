#include "editors/panels/chain_panel.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainter>

namespace stirrup {
namespace {

constexpr int rowHeight = 21;

QString describeKeys(const KeyState& keys) {
    QStringList down;
    for (int index = indexOf(Key::A); index < keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        if (!keys.isDown[index])
            continue;
        const bool isButton = kindOf(key) == KeyKind::button;
        down << qs(labelOf(key)) +
                    (isButton ? ""
                              : " (" + formatValue(keys.valueOf(key), kindOf(key) == KeyKind::axis2d ? 2 : 1) + ")");
        if (kindOf(key) == KeyKind::axis2d) // Its axes and directions say nothing more.
            index += key == Key::Mouse2D || isGyro(key) ? 2 : 6;
    }
    return down.join(", ");
}

QString describeActions(const InputInstance& input, const InputDefinitions& definitions) {
    QStringList active;
    for (size_t i = 0; i < input.actions.size(); ++i) {
        const ActionState& action = input.actions[i];
        const ValueType type = definitions.actions[i]->valueType;
        if (action.state != TriggerState::none)
            active << qs(definitions.actions[i].name) +
                          (action.state == TriggerState::ongoing ? ChainPanel::tr(" (ongoing)")
                           : type == ValueType::boolean          ? ""
                                                        : " (" + formatValue(action.value, axisCount(type)) + ")");
    }
    return active.join(", ");
}

QString describeVector(const Vec3& v, const QString& unit, int decimals) {
    return length(v) < 0.005 ? QString()
                             : QString("%1%2  (%3)").arg(length(v), 0, 'f', decimals).arg(unit, formatValue(v, 3));
}

QString describeMode(const Actor& actor, const StepLog& log) {
    const CharacterState& state = actor.character;
    QStringList parts{labelFor(modeOf(actor))};
    if (state.isCrouched)
        parts << ChainPanel::tr("crouched");
    if (state.dodge.timeLeft > 0)
        parts << ChainPanel::tr("dodging");
    if (isOnGround(state.mode) && state.floor.normal.z < 0.9999)
        parts << ChainPanel::tr("on %1°").arg(math::atan2(length(horizontal(state.floor.normal)), state.floor.normal.z),
                                              0, 'f', 0);
    if (!isZero(log.input))
        parts << ChainPanel::tr("limit %1 cm/s").arg(log.speedLimit, 0, 'f', 0);
    return parts.join(", ");
}

} // namespace

ChainPanel::ChainPanel(Preview& preview) : preview_(preview) {
    setObjectName("chain");
    setMinimumSize(240, linkCount * rowHeight + 6);
    setToolTip(tr("This tick, from top to bottom. Vectors are in world X, Y and Z. Pause (F6) to hold it."));
    connect(&preview, &Preview::ticked, this, &ChainPanel::refresh);
}

void ChainPanel::refresh() {
    if (!isVisible() || preview_.world().isPaused)
        return;
    const Player& player = preview_.world().players.front();
    const StepLog& log = preview_.stepLog();
    const std::array now{
        describeKeys(player.input.keys),
        describeActions(player.input, *preview_.definitions().input),
        describeVector(player.riding.horse >= 0 ? capLength(player.commands.move, 1) : log.input, "", 2),
        describeVector(log.acceleration, " cm/s²", 0),
        describeVector(player.character.velocity, " cm/s", 0),
        describeMode(player, log),
        describeVector(log.displacement, " cm", 2)};
    if (std::exchange(links_, now) != now)
        update();
}

void ChainPanel::paintEvent(QPaintEvent*) {
    const std::array names{tr("Keys"),     tr("Actions"), tr("Input vector"), tr("Acceleration"),
                           tr("Velocity"), tr("Mode"),    tr("Displacement")};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors::line);
    painter.drawLine(13, 3 + rowHeight / 2, 13, 3 + rowHeight * static_cast<int>(linkCount) - rowHeight / 2);
    for (size_t i = 0; i < linkCount; ++i) {
        const QRect row(25, 3 + static_cast<int>(i) * rowHeight, width() - 30, rowHeight);
        const bool isActive = !links_[i].isEmpty();
        painter.setPen(isActive ? colors::good : colors::muted);
        painter.setBrush(isActive ? colors::good : colors::window);
        painter.drawEllipse(QPointF(13, row.center().y() + 1), 3.5, 3.5);
        painter.setPen(colors::muted);
        painter.drawText(row, Qt::AlignVCenter, names[i]);
        painter.setPen(isActive ? colors::text : colors::muted);
        const QRect value = row.adjusted(88, 0, 0, 0);
        painter.drawText(value, Qt::AlignVCenter,
                         isActive ? fontMetrics().elidedText(links_[i], Qt::ElideRight, value.width()) : "–");
    }
}

} // namespace stirrup
