#include "editors/saving/versions.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

struct Three {
    const Json& base;
    const Json& mine;
    const Json& theirs;

    Three member(std::string_view name) const { return {base[name], mine[name], theirs[name]}; }
    Three item(size_t index) const {
        static const Json none;
        const auto of = [&](const Json& list) -> const Json& {
            return index < list.items().size() ? list.items()[index] : none;
        };
        return {of(base), of(mine), of(theirs)};
    }

    std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const Json* object : {&mine, &theirs})
            for (const Json::Member& one : object->members())
                if (std::ranges::count(all, one.name) == 0)
                    all.push_back(one.name);
        return all;
    }

    /// A record whose fields are all at their defaults is left out.
    bool areRecords() const {
        return (mine.isObject() || mine.isNull()) && (theirs.isObject() || theirs.isNull()) &&
               (mine.isNull() || theirs.isNull() || mine["type"] == theirs["type"]);
    }
};

QString describe(const Json& value, const Json& fallback = {}) {
    if (value.isNull())
        return fallback.isNull() ? "–" : describe(fallback);
    QStringList parts;
    for (const Json& item : value.items())
        parts << describe(item);
    for (const Json::Member& member : value.members())
        parts << (member.name == "type" ? labelFor(member.value.text())
                                        : labelFor(member.name) + " " + describe(member.value));
    if (value.isArray() || value.isObject())
        return parts.isEmpty() ? "–" : parts.join(", ");
    if (value.isBool())
        return value.boolean() ? QObject::tr("On") : QObject::tr("Off");
    return qs(value.isText() ? value.text() : writeJsonLine(value));
}

class Comparer {
public:
    std::vector<Disagreement> found;

    void compare(const Three& values, const Shape* shape, const std::string& place, const Json& fallback = {}) {
        if (values.mine == values.theirs)
            return;
        if (shape && shape->kind == Kind::list)
            return compareLists(values, shape->element, place);
        if (!values.areRecords())
            return add(values, place, fallback);
        if (shape && shape->kind == Kind::variant)
            shape = shape->findAlternative(values.mine["type"].text());
        for (const std::string& name : values.names()) {
            const Field* field = shape ? shape->findField(name) : nullptr;
            compare(values.member(name), field ? field->shape : nullptr, pointer::child(place, name),
                    field && !fallback.isObject() ? field->defaultValue : fallback[name]);
        }
    }

private:
    void add(const Three& values, const std::string& place, const Json& fallback = {}) {
        found.push_back({asSentence(pointer::describe(place)), describe(values.base, fallback),
                         describe(values.mine, fallback), describe(values.theirs, fallback)});
    }

    void compareLists(const Three& lists, const Shape* element, const std::string& place) {
        static const Json none;
        const auto has = [](const Json& list, const Json& item) { return std::ranges::count(list.items(), item) > 0; };
        const size_t known = found.size();
        const size_t mineCount = lists.mine.items().size();
        const size_t theirCount = lists.theirs.items().size();
        for (size_t index = 0; index < std::max(mineCount, theirCount); ++index) {
            const Three items = lists.item(index);
            const std::string here = pointer::child(place, static_cast<int>(index));
            if (mineCount == theirCount) {
                compare(items, element, here);
            } else if (items.mine != items.theirs) { // Items have moved along, so only what the other lacks is news.
                if (index < mineCount && !has(lists.theirs, items.mine))
                    add({has(lists.base, items.mine) ? items.mine : none, items.mine, none}, here);
                if (index < theirCount && !has(lists.mine, items.theirs))
                    add({has(lists.base, items.theirs) ? items.theirs : none, none, items.theirs}, here);
            }
        }
        if (found.size() == known)
            add(lists, place);
    }
};

std::optional<Json> pick(const Three& values) {
    if (values.mine == values.base || values.mine == values.theirs)
        return values.theirs;
    return values.theirs == values.base ? std::optional(values.mine) : std::nullopt;
}

/// Items are known only by their places, so each is taken whole, and a list may only have grown at its end.
std::optional<Json> mergeLists(const Three& lists) {
    const Json::Array& base = lists.base.items();
    Json::Array merged;
    for (size_t index = 0; index < base.size(); ++index) {
        const auto item = pick(lists.item(index));
        if (!item)
            return std::nullopt;
        merged.push_back(*item);
    }
    for (const Json* side : {&lists.theirs, &lists.mine}) {
        const Json::Array& items = side->items();
        if (items.size() < base.size() ||
            (items.size() > base.size() && !std::equal(base.begin(), base.end(), items.begin())))
            return std::nullopt;
        merged.insert(merged.end(), items.begin() + std::ssize(base), items.end());
    }
    return merged;
}

std::optional<Json> mergeValues(const Three& values, const Shape* shape) {
    if (auto picked = pick(values))
        return picked;
    if (shape && shape->kind == Kind::list)
        return mergeLists(values);
    if (!values.areRecords())
        return std::nullopt;
    Json merged = Json::Object{};
    for (const std::string& name : values.names()) {
        const Field* field = shape ? shape->findField(name) : nullptr;
        const auto value = mergeValues(values.member(name), field ? field->shape : nullptr);
        if (!value)
            return std::nullopt;
        if (!value->isNull())
            merged.set(name, *value);
    }
    return merged;
}

Json treeOf(const AssetFilePtr& file) {
    return file && file->type ? comparableTree(*file) : Json();
}

bool areOfOneType(const AssetFilePtr& a, const AssetFilePtr& b) {
    return a && b && a->type && a->type == b->type;
}

} // namespace

std::vector<Disagreement> disagreements(const UnsavedFile& file, const AssetFilePtr& theirs) {
    // Against a deletion, what matters is what the other side did.
    const AssetFilePtr mine = file.mine ? file.mine : file.base;
    const AssetFilePtr other = theirs && theirs->type ? theirs : file.base;
    const AssetFilePtr typed = mine ? mine : other;
    if (!typed || !typed->type)
        return {};
    Comparer comparer;
    const Json bare = Json::Object{{"type", typed->type->name()}, {"version", formatVersion}};
    comparer.compare({treeOf(file.base), mine ? treeOf(mine) : bare, other ? treeOf(other) : bare}, typed->type->shape,
                     {});
    for (Disagreement& one : comparer.found) {
        if (!file.mine)
            one.mine = QObject::tr("Deleted");
        if (other != theirs || !theirs)
            one.theirs = theirs ? QObject::tr("Unreadable") : QObject::tr("Deleted");
    }
    return std::move(comparer.found);
}

AssetFilePtr merge(const UnsavedFile& file, const AssetFilePtr& theirs) {
    if (!areOfOneType(file.base, file.mine) || !areOfOneType(file.base, theirs))
        return nullptr;
    auto merged = mergeValues({treeOf(file.base), treeOf(file.mine), treeOf(theirs)}, theirs->type->shape);
    return merged ? assetFileFromTree(file.path, std::move(*merged)) : nullptr;
}

} // namespace stirrup
