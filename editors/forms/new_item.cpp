#include "editors/forms/new_item.h"

#include "core/assets/pointer.h"

namespace stirrup {

namespace {

std::string freeItemName(const Json::Array& siblings) {
    std::string name = "New";
    for (int number = 2; std::ranges::any_of(siblings, [&](const Json& other) { return other["name"].text() == name; });
         ++number)
        name = "New" + std::to_string(number);
    return name;
}

Json newPoint(int size, const FieldInfo& list, const Json::Array& siblings) {
    const Json::Array last = siblings.empty() ? Json::Array() : siblings.back().items();
    if (list.name == "falloff")
        return last.size() == 2 ? Json::Array{last[0].number() + 1000, last[1].number() / 2} : Json::Array{1000, 1};
    if (list.name == "recoil")
        return last.size() == 2 ? last : Json::Array{0, 1};
    return Json::Array(size, Json(siblings.empty() || size > 2 ? 0 : 1));
}

/// Not the asset or the mapping's action that the list belongs to: a combo cannot be a step of itself.
std::string_view firstOtherAsset(std::string_view type, const FieldRef& list) {
    const Asset* owner = list.context().asset();
    const std::vector<std::string> way = pointer::split(list.pointer());
    std::string_view own = owner->name;
    if (way.size() > 2 && way.front() == "mappings")
        if (const Json* action = pointer::find(owner->canonical.tree, "/mappings/" + way[1] + "/action"))
            own = action->text();
    const auto names = list.context().project().catalog().namesOfType(type);
    const auto other = std::ranges::find_if(names, [&](std::string_view name) { return name != own; });
    if (other != names.end())
        return *other;
    return names.empty() ? std::string_view() : std::string_view(names.front());
}

} // namespace

Json newItem(const Shape& shape, const FieldRef& place) {
    const FieldInfo& list = place.info();
    const Json::Array& siblings = place.value().items();
    if (shape.kind == Kind::vector)
        return newPoint(shape.size, list, siblings);
    Json item = Json::Object{};
    if (list.name == "elements" || list.name == "loot") // Each is for a kind of thing, of which health is always one.
        return Json::Object{{list.name == "loot" ? "kind" : "attribute", "health"}};
    if (!shape.typeName.empty())
        item.set("type", shape.typeName);
    if (shape.typeName == ResponseCurveUser::typeName) // With no points it would silence its action.
        for (const Field& axis : shape.fields)
            item.set(axis.name, Json::Array{Json::Array{-1, -1}, Json::Array{1, 1}});
    for (const Field& field : shape.fields) {
        if (field.names == "region") // An expectation needs that or a kind.
            item.set(field.name, siblings.empty() || !siblings.back().find(field.name) ? Json("Region")
                                                                                       : siblings.back()[field.name]);
        if (!field.isRequired)
            continue;
        const std::string_view other = firstOtherAsset(field.refersTo, place);
        if (field.names == "new")
            item.set(field.name, freeItemName(siblings));
        else if (field.name == "kind") // Unlike an enum, it needs nothing more.
            item.set(field.name, "bool");
        else if (!siblings.empty() && siblings.back().find(field.name))
            item.set(field.name, siblings.back()[field.name]);
        else if (field.shape->kind == Kind::text)
            item.set(field.name, "");
        else if (field.shape->kind == Kind::reference && !other.empty())
            item.set(field.name, other);
        else if (field.shape->kind == Kind::choice)
            item.set(field.name, field.shape->choices.front().name);
    }
    return item;
}

} // namespace stirrup
