#include "editors/animation/window_looks.h"

#include "editors/widgets/text.h"

#include <QObject>

namespace stirrup {

QString captionOf(const Window& window) {
    const QString type = labelFor(typeOf(window));
    if (const auto* hit = std::get_if<HitWindow>(&window))
        return QString("%1 %2").arg(type).arg(hit->damage);
    if (const auto* cancel = std::get_if<CancelWindow>(&window); cancel && !cancel->on.name.empty())
        return "→ " + qs(cancel->into.name.empty() ? cancel->on.name : cancel->into.name);
    if (const auto* tag = std::get_if<TagWindow>(&window); tag && !tag->tag.name.empty())
        return qs(tag->tag.name);
    if (const auto* cue = std::get_if<CueWindow>(&window))
        return type + ' ' + qs(cue->name);
    if (const auto* attribute = std::get_if<AttributeWindow>(&window); attribute && !attribute->attribute.name.empty())
        return qs(attribute->attribute.name);
    if (const auto* command = std::get_if<CommandWindow>(&window))
        return labelFor(infoOf(command->command).name);
    return labelFor(typeOf(window));
}

} // namespace stirrup
