#include "core/project/shipped_tree.h"

namespace stirrup {

namespace {

Json shippedValue(const Json& value, const Shape& shape);

Json shippedRecord(const Json& record, const Shape& shape) {
    Json::Object members;
    for (const Json::Member& member : record.members()) {
        const Field* field = shape.findField(member.name);
        if (field && !field->isForTheTeam && !field->isRecorded)
            members.push_back({member.name, shippedValue(member.value, *field->shape)});
        else if (member.name == "type" && !shape.typeName.empty())
            members.push_back(member);
    }
    return members;
}

Json shippedVariant(const Json& record, const Shape& shape) {
    const Json* type = findMember(record, "type");
    if (const Shape* alternative = type ? shape.findAlternative(type->text()) : nullptr)
        return shippedRecord(record, *alternative);
    // One of an unknown type keeps its place, since its neighbours are known by theirs.
    return Json::Object{{"type", type ? *type : Json()}};
}

Json shippedValue(const Json& value, const Shape& shape) {
    if (shape.kind == Kind::record && value.isObject())
        return shippedRecord(value, shape);
    if (shape.kind == Kind::variant && value.isObject())
        return shippedVariant(value, shape);
    if (shape.kind == Kind::list && value.isArray()) {
        Json::Array items;
        items.reserve(value.items().size());
        for (const Json& item : value.items())
            items.push_back(shippedValue(item, *shape.element));
        return items;
    }
    if (shape.kind == Kind::dictionary && value.isObject()) {
        Json::Object members;
        for (const Json::Member& member : value.members())
            members.push_back({member.name, shippedValue(member.value, *shape.element)});
        return members;
    }
    return value;
}

} // namespace

Json shippedTree(const Json& canonical, const Shape& shape) {
    Json tree = shippedRecord(canonical, shape);
    for (const std::string_view name : {"formerNames", "version"})
        if (const Json* value = canonical.find(name))
            tree.set(name, *value);
    return tree;
}

} // namespace stirrup
