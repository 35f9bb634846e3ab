#include "editors/document/versions.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/document/list_changes.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

const Json none;

struct Three {
    const Json& base;
    const Json& mine;
    const Json& theirs;

    Three member(std::string_view name) const { return {base[name], mine[name], theirs[name]}; }
    Three orElse(const Json& fallback) const {
        const auto of = [&](const Json& value) -> const Json& { return value.isNull() ? fallback : value; };
        return {of(base), of(mine), of(theirs)};
    }

    std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const Json* object : {&mine, &theirs, &base})
            for (const Json::Member& one : object->members())
                if (std::ranges::count(all, one.name) == 0)
                    all.push_back(one.name);
        return all;
    }

    /// A record whose fields are all at their defaults is left out, unless its absence means something.
    bool areRecords(const Shape* shape) const {
        if (!shape || (shape->kind != Kind::record && shape->kind != Kind::variant && shape->kind != Kind::dictionary))
            return false;
        if (mine.isObject() && theirs.isObject())
            return mine["type"] == theirs["type"] && (base.isNull() || base["type"] == mine["type"]);
        return (mine.isObject() || mine.isNull()) && (theirs.isObject() || theirs.isNull()) && !shape->isOptional &&
               shape->kind != Kind::variant;
    }
};

QString describe(const Json& value) {
    if (value.isNull())
        return "–";
    QStringList parts;
    for (const Json& item : value.items())
        parts << describe(item);
    for (const Json::Member& member : value.members())
        parts << (member.name == "type"   ? labelFor(member.value.text())
                  : member.name == "name" ? describe(member.value)
                                          : labelFor(member.name) + " " + describe(member.value));
    if (value.isArray() || value.isObject())
        return parts.isEmpty() ? "–" : parts.join(", ");
    if (value.isBool())
        return value.boolean() ? QObject::tr("On") : QObject::tr("Off");
    return qs(value.isText() ? value.text() : writeJsonLine(value));
}

class Merger {
public:
    std::vector<Disagreement> found;

    Json merge(const Three& written, const Shape* shape, const std::string& place, const Json& fallback = none) {
        if (written.mine == written.theirs)
            return written.mine;
        const Three values = fallback.isObject() ? written : written.orElse(fallback);
        if (shape && shape->kind == Kind::list && (values.mine.isArray() || values.mine.isNull()) &&
            (values.theirs.isArray() || values.theirs.isNull()))
            return mergeLists(values, shape->element, place);
        if (!values.areRecords(shape))
            return choose(values, place);
        if (shape->kind == Kind::variant)
            shape = shape->findAlternative(values.mine["type"].text());
        Json merged = Json::Object{};
        for (const std::string& name : values.names()) {
            const Field* field = shape ? shape->findField(name) : nullptr;
            Json value = merge(values.member(name), field ? field->shape : nullptr, pointer::child(place, name),
                               field && !fallback.isObject() ? field->defaultValue : fallback[name]);
            if (!value.isNull())
                merged.set(name, std::move(value));
        }
        return merged;
    }

private:
    const Json& choose(const Three& values, const std::string& place) {
        const bool isMine = values.mine != values.base;
        found.push_back({asSentence(pointer::describe(place)), describe(values.base), describe(values.mine),
                         describe(values.theirs), isMine && values.theirs != values.base});
        return isMine ? values.mine : values.theirs;
    }

    Json mergeLists(const Three& lists, const Shape* element, const std::string& place) {
        const Json::Array& base = lists.base.items();
        const ListChanges mine = changesOf(base, lists.mine.items());
        const ListChanges theirs = changesOf(base, lists.theirs.items());
        const auto placeIn = [&](const Json& list, const Json* item) {
            return pointer::child(place, static_cast<int>(item - list.items().data()));
        };
        // An item that one side moved cannot be told from a new one, and the other's edit of it would double it.
        for (size_t index = 0; index < base.size(); ++index)
            for (const auto& [one, other] : {std::pair(&mine, &theirs), std::pair(&theirs, &mine)})
                if (!other->kept[index] && one->kept[index] && *one->kept[index] != base[index] &&
                    !std::ranges::all_of(other->added, [](const auto& items) { return items.empty(); }))
                    return choose(lists, place);

        Json::Array merged;
        for (size_t index = 0; index <= base.size(); ++index) {
            const std::vector<const Json*>& myNew = mine.added[index];
            const std::vector<const Json*>& theirNew = theirs.added[index];
            const auto has = [](const std::vector<const Json*>& items, const Json* item) {
                return std::ranges::any_of(items, [&](const Json* other) { return *other == *item; });
            };
            // Both have replaced the item before, each in their own way.
            if (index > 0 && !mine.kept[index - 1] && !theirs.kept[index - 1] && !myNew.empty() && !theirNew.empty() &&
                !std::ranges::all_of(myNew, [&](const Json* item) { return has(theirNew, item); }))
                return choose(lists, place);
            for (const Json* item : theirNew)
                merged.push_back(has(myNew, item) ? *item : choose({none, none, *item}, placeIn(lists.theirs, item)));
            for (const Json* item : myNew)
                if (!has(theirNew, item))
                    merged.push_back(choose({none, *item, none}, placeIn(lists.mine, item)));
            if (index == base.size() || (!mine.kept[index] && !theirs.kept[index]))
                continue;
            const Three items{base[index], mine.kept[index] ? *mine.kept[index] : none,
                              theirs.kept[index] ? *theirs.kept[index] : none};
            const std::string here = placeIn(lists.base, &base[index]);
            if (mine.kept[index] && theirs.kept[index])
                merged.push_back(merge(items, element, here));
            else if (const Json& left = choose(items, here); !left.isNull())
                merged.push_back(left);
        }
        return merged;
    }
};

} // namespace

Merge merge(const UnsavedFile& file, const AssetFilePtr& theirs) {
    // Against a deletion, what there is to show is what the other side did.
    const AssetFilePtr mine = file.mine ? file.mine : file.base;
    const AssetFilePtr other = theirs && theirs->type ? theirs : file.base;
    const AssetFilePtr typed = mine ? mine : other;
    if (!typed || !typed->type)
        return {};
    Merger merger;
    const Json bare = Json::Object{{"type", typed->type->name()}, {"version", formatVersion}};
    const auto orBare = [&](const AssetFilePtr& one) { return one && one->type ? comparableTree(*one) : bare; };
    Json tree = merger.merge({orBare(file.base), orBare(mine), orBare(other)}, typed->type->shape, {});
    for (Disagreement& one : merger.found) {
        if (!file.mine)
            one.mine = QObject::tr("Deleted");
        if (other != theirs || !theirs)
            one.theirs = theirs ? QObject::tr("Unreadable") : QObject::tr("Deleted");
    }
    const bool areAlike =
        file.mine && theirs && theirs->type == typed->type && (!file.base || file.base->type == typed->type);
    return {std::move(merger.found), areAlike ? assetFileFromTree(file.path, std::move(tree)) : nullptr};
}

} // namespace stirrup
