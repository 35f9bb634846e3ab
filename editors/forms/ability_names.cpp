#include "editors/forms/ability_names.h"

#include "core/assets/pointer.h"
#include "core/gameplay/abilities/book.h"
#include "editors/widgets/text.h"

#include <set>

namespace stirrup {

namespace {

std::vector<PickItem> tagItems(const Rules& rules, bool withTheGames) {
    const TagTable none;
    const TagTable& tags = rules.book ? rules.book->tags : none;
    std::set<std::string> names;
    for (const TagTable::Tag& tag : tags.all())
        if (tag.gameTags == 0)
            names.insert(tag.name);
    std::vector<PickItem> items;
    items.reserve(names.size());
    for (const std::string& name : names)
        items.push_back(
            {name, qs(name), name == invulnerableTag ? QObject::tr("Whoever holds it takes no damage") : QString()});
    for (const Choice& tag : withTheGames ? std::span<const Choice>(gameTags) : std::span<const Choice>())
        items.push_back({std::string(tag.name), qs(tag.name), qs(tag.help)});
    return items;
}

} // namespace

std::vector<PickItem> abilityNameItems(const FieldRef& field) {
    const Definitions& definitions = field.context().project().definitions();
    const std::string_view what = field.info().names;
    std::vector<PickItem> items;
    if (what == "trigger")
        for (const Choice& event : choicesOf(Occurrence{}))
            items.push_back({std::string(event.name), qs(event.name), qs(event.help)});
    if (what == "tag" || what == "trigger" || what == "grantedTag" || what == "hitTag") {
        std::ranges::move(tagItems(*definitions.rules, what == "tag" || what == "trigger"), std::back_inserter(items));
    } else if (what == "attribute") {
        for (const Attribute& attribute : definitions.character->attributes)
            items.push_back({attribute.name, qs(attribute.name)});
        items.push_back({std::string(healthAttribute), qs(healthAttribute)});
    } else if (what == "tunable") {
        for (const Tunable& tunable : tunables())
            items.push_back({tunable.name, labelOfTunable(tunable.name), withLabels(tunable.info.help)});
    }
    return items;
}

bool takesNewNames(const FieldInfo& info) {
    return info.names == "tag" || info.names == "grantedTag" || info.names == "hitTag" || info.names == "trigger";
}

void declareAttribute(Edit& edit, const std::string& name) {
    const Definitions& definitions = edit.project().definitions();
    const Asset* character = edit.project().named(definitions.settings->character.name);
    if (!character || !character->isReadable() || sameName(name, healthAttribute) ||
        indexOfName(definitions.character->attributes, name, &Attribute::name) >= 0)
        return;
    pointer::make(edit.tree(character->file->path), "/attributes")
        .editItems()
        .emplace_back(Json::Object{{"name", name}, {"regen", 30}, {"regenDelay", 1}});
}

QString labelOfTunable(const std::string& name) {
    QStringList parts;
    for (const QString& part : qs(name).split('.'))
        parts << labelFor(part.toStdString());
    return parts.join(": ");
}

} // namespace stirrup
