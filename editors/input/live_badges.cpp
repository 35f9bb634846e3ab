#include "editors/input/live_badges.h"

#include "editors/input/live_stack.h"
#include "editors/input/mapping_text.h"
#include "editors/input/modifier_plot.h"
#include "editors/widgets/text.h"

namespace stirrup {
namespace {

Reading readMapping(const LiveStack& live, int) {
    const MappingState& mapping = *live.mapping;
    const auto silent = [](const QString& text, const QString& why) {
        return Reading{.text = text, .isIdle = false, .why = why};
    };
    if (!live.isContextActive)
        return {.text = QObject::tr("inactive"), .why = QObject::tr("This context is not active in the preview")};
    if (!mapping.isListed && live.input->isListStale)
        return {.text = "–", .why = QObject::tr("This has a state from the next tick on")};
    if (!mapping.isListed)
        return silent(QObject::tr("consumed"),
                      QObject::tr("A context of higher priority maps this key to an action that consumes input"));
    if (mapping.sitsOut && live.input->keys.isDown[indexOf(mapping.key)])
        return silent(QObject::tr("press again"),
                      QObject::tr("The key was already down when this mapping became active"));
    if (mapping.isBlocked)
        return silent(QObject::tr("blocked"), QObject::tr("A mapping with more chords is Triggered on this key"));
    return {formatValue(mapping.value, axisCount(live.valueType)), mapping.state, 0, !isNonZero(mapping.value),
            QObject::tr("This mapping's state, and its value after its modifiers")};
}

Reading readModifier(const LiveStack& live, int index) {
    if (index >= std::ssize(live.slot->modifiers))
        return {};
    const bool isSkipped = live.valueType == ValueType::boolean &&
                           std::visit([](const auto& one) { return one.skipsBoolean; }, live.slot->modifiers[index]);
    if (isSkipped)
        return {.text = QObject::tr("no effect"),
                .why = QObject::tr("This modifier leaves a Boolean action's value alone")};
    const Vec3& output = modifierMemory(*live.input, *live.slot)[index].output;
    return {.text = "→ " + formatValue(output, axisCount(live.valueType)),
            .isIdle = !isNonZero(output),
            .why = QObject::tr("The value after this modifier")};
}

Reading readTrigger(const LiveStack& live, int index) {
    if (index >= std::ssize(live.slot->triggers))
        return {};
    const TriggerMemory& memory = triggerMemory(*live.input, *live.slot)[index];
    Reading reading{labelFor(nameOf(memory.state)), memory.state, 0, memory.state == TriggerState::none,
                    QObject::tr("This trigger's state: None, Ongoing or Triggered")};
    const auto progress = progressOf(live.slot->triggers[index], memory);
    if (progress && progress->needed > 0 && progress->done > 0) {
        const int decimals = progress->unit == "s" ? 2 : 0;
        reading.progress = progress->done / progress->needed;
        if (memory.state == TriggerState::ongoing)
            reading.text = QObject::tr("%1 of %2 %3")
                               .arg(progress->done, 0, 'f', decimals)
                               .arg(progress->needed, 0, 'f', decimals)
                               .arg(qs(progress->unit));
    }
    return reading;
}

QWidget* makeBadge(const FieldRef& item) {
    const std::string_view list = item.info().name;
    const auto read = list == "mappings"    ? readMapping
                      : list == "modifiers" ? readModifier
                      : list == "triggers"  ? readTrigger
                                            : nullptr;
    if (!read)
        return nullptr;
    auto* badge = new Readout(item.context().services.preview, list == "mappings" ? 88 : 116, [=] {
        const auto live = findLiveStack(item.context(), item.pointer());
        return live ? read(*live, item.index())
                    : Reading{.text = "–", .why = QObject::tr("Live values return when this asset's errors are fixed")};
    });
    badge->setObjectName("live " + qs(item.pointer()));
    return badge;
}

} // namespace

Decorations inputDecorations() {
    return {makeBadge, makeModifierPlot, describeActionTriggers};
}

Reading readAction(const ActionState& action, ValueType valueType) {
    QString text = labelFor(nameOf(action.state));
    if (action.state != TriggerState::none)
        text += QString(" %1 s").arg(action.elapsedTime, 0, 'f', 1);
    if (valueType != ValueType::boolean && isNonZero(action.value))
        text += "  ·  " + formatValue(action.value, axisCount(valueType));
    return {text, action.state, 0, action.state == TriggerState::none,
            QObject::tr("The action's state, elapsed time and value")};
}

} // namespace stirrup
