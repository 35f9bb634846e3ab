#include "editors/help/topics.h"

#include "core/assets/pointer.h"
#include "editors/help/manual_window.h"
#include "editors/widgets/text.h"

#include <QVariant>
#include <QWidget>

namespace stirrup {

namespace {

struct FieldTopic {
    QString section; ///< The anchor of its table in the reference.
    QString name;
};

/// The innermost field on the way to a value.
FieldTopic topicOfField(const Asset& asset, const std::string& place) {
    const Shape* shape = &*asset.file->type->shape;
    const Json* value = &asset.canonical.tree;
    QString section = qs(asset.file->type->name());
    FieldTopic topic{section.toLower()};
    for (const std::string& token : pointer::split(place)) {
        value = value ? pointer::find(*value, pointer::child("", token)) : nullptr;
        if (const Field* field = shape->findField(token)) {
            topic = {section.toLower(), qs(token)};
            section += qs(token);
            shape = &*field->shape;
        } else if (shape->element && shape->element->kind == Kind::variant) {
            shape = value ? shape->element->findAlternative((*value)["type"].text()) : nullptr;
            if (!shape)
                break;
            section = qs(shape->typeName) + "-in-" + topic.name;
            topic = {section.toLower()};
        } else if (shape->element) {
            shape = &*shape->element;
        }
    }
    return topic;
}

/// A field's widget is named by its pointer. Its label is beside it, in the row.
QString pointerAt(const QWidget& widget) {
    if (widget.objectName().startsWith('/'))
        return widget.objectName();
    return widget.property("field").toString();
}

} // namespace

void setHelpPage(QWidget& widget, const QString& page) {
    widget.setProperty("help", page);
}

QString helpPageOf(std::string_view type) {
    static const std::map<std::string_view, const char*> pages{
        {"inputAction", "input.md"},
        {"mappingContext", "input.md"},
        {"rebinds", "input.md#players-and-rebinds"},
        {"character", "movement.md"},
        {"ability", "abilities.md"},
        {"conditionTable", "tables.md"},
        {"mount", "riding.md"},
        {"montage", "animation.md"},
        {"rider", "characters.md"},
        {"blendSpace", "characters.md#blend-spaces"},
        {"clipFolder", "animation.md#your-own-clips"},
        {"weapon", "combat.md#weapons"},
        {"airDrop", "air-drops.md"},
        {"effect", "combat.md#effects"},
        {"hud", "combat.md#the-hud"},
        {"level", "levels.md"},
        {"take", "timeline.md#takes-as-tests"},
    };
    const auto found = pages.find(type);
    return found != pages.end() ? found->second : "studio.md#assets";
}

void showHelpFor(const QWidget* widget, const Project& project, ManualWindow& manual) {
    QString place;
    for (; widget; widget = widget->parentWidget()) {
        if (const QString page = widget->property("help").toString(); !page.isEmpty())
            return manual.showPage("docs/" + page);
        if (place.isEmpty())
            place = pointerAt(*widget);
        // An editor is named by its asset's path.
        const Asset* asset = project.atPath(widget->objectName().toStdString());
        if (!asset || !asset->file->type)
            continue;
        const QString page = "docs/" + helpPageOf(asset->file->type->name());
        const FieldTopic topic = topicOfField(*asset, place.toStdString());
        if (place.isEmpty() || (!topic.name.isEmpty() && place.count('/') == 1 && manual.mentions(page, topic.name)))
            return manual.showPage(page, topic.name);
        return manual.showPage("docs/reference.md#" + topic.section, topic.name);
    }
    manual.showPage("docs/studio.md");
}

} // namespace stirrup
