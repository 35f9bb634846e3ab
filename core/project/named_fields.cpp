#include "core/project/named_fields.h"

#include "core/assets/pointer.h"

namespace stirrup {

namespace {

void gatherNames(std::vector<NameUse>& found, const Json& value, const Shape& shape, bool isWanted,
                 const std::string& place, std::string_view what) {
    if (value.isRejected)
        return;
    if (const Shape* alternative = shape.kind == Kind::variant ? shape.findAlternative(value["type"].text()) : nullptr)
        return gatherNames(found, value, *alternative, false, place, what);
    if (isWanted && !value.text().empty())
        found.push_back({place, value.text()});
    for (int index = 0; shape.element && index < std::ssize(value.items()); ++index)
        gatherNames(found, value.items()[index], *shape.element, isWanted, pointer::child(place, index), what);
    for (const Json::Member& member : value.members()) {
        const Field* field = shape.kind == Kind::record ? shape.findField(member.name) : nullptr;
        if (isWanted)
            found.push_back({pointer::child(place, member.name), member.name, member.value});
        else if (field && (field->names == what || field->shape->element || field->shape->kind == Kind::record))
            gatherNames(found, member.value, *field->shape, field->names == what, pointer::child(place, member.name),
                        what);
    }
}

} // namespace

std::vector<NameUse> namesUsedIn(const Asset& asset, std::string_view what) {
    std::vector<NameUse> found;
    if (asset.isReadable())
        gatherNames(found, asset.canonical.tree, *asset.type->shape, false, "", what);
    return found;
}

} // namespace stirrup
