#include "editors/input/mapping_text.h"

#include "editors/widgets/text.h"

namespace stirrup {

QString describeTriggers(const Json& owner) {
    QStringList triggers;
    for (const Json& trigger : owner["triggers"].items()) {
        QString text = labelFor(trigger["type"].text());
        for (const char* time : {"holdTimeThreshold", "tapReleaseTimeThreshold"})
            if (trigger[time].isNumber())
                text += QObject::tr(" %1 s").arg(trigger[time].number());
        triggers << (text + ' ' + qs(trigger["action"].text())).trimmed();
    }
    return triggers.join(", ");
}

QString describeActionTriggers(const FieldRef& item) {
    const Asset* action =
        item.info().name == "mappings" ? item.context().project().named(item.value()["action"].text()) : nullptr;
    const QString triggers = action ? describeTriggers(action->canonical.tree) : QString();
    return triggers.isEmpty() ? triggers : QObject::tr("On the action: %1").arg(triggers);
}

Key keyOfMapping(const Json& mapping) {
    return findKey(mapping["key"].text()).value_or(Key::None);
}

} // namespace stirrup
