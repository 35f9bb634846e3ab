#include "core/assets/shape.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"

#include <fmt/format.h>

namespace stirrup {
namespace {

template <class Items, class NameOf>
const typename Items::value_type* findNamed(const Items& items, std::string_view name, NameOf nameOfItem) {
    const int index = indexOfName(items, name, nameOfItem);
    return index >= 0 ? &items[index] : nullptr;
}

} // namespace

const Field* Shape::findField(std::string_view name) const {
    return findNamed(fields, name, [](const Field& field) { return field.name; });
}

const Shape* Shape::findAlternative(std::string_view name) const {
    const auto* found = findNamed(alternatives, name, [](const Shape* shape) { return shape->typeName; });
    return found ? *found : nullptr;
}

int Shape::findChoice(std::string_view name) const {
    const auto found = choiceByFoldedName.find(foldName(name));
    return found != choiceByFoldedName.end() ? found->second : -1;
}

Shape choiceShape(std::span<const Choice> choices, bool isKey) {
    Shape shape{.kind = Kind::choice, .choices = choices, .isKey = isKey};
    for (int i = 0; i < std::ssize(choices); ++i)
        shape.choiceByFoldedName[foldName(choices[i].name)] = i;
    return shape;
}

const Json* findMember(const Json& object, std::string_view name) {
    const auto* found =
        findNamed(object.members(), name, [](const Json::Member& m) { return std::string_view(m.name); });
    return found ? &found->value : nullptr;
}

std::string describeRange(const FieldInfo& field) {
    const bool hasMin = field.min != -largestNumber;
    const bool hasMax = field.max != largestNumber;
    const std::string min = writeNumber(field.min);
    const std::string max = writeNumber(field.max);
    if (hasMin && hasMax)
        return field.excludesMin ? fmt::format("above {} and at most {}", min, max)
                                 : fmt::format("from {} to {}", min, max);
    if (hasMin)
        return (field.excludesMin ? "above " : "at least ") + min;
    return hasMax ? "at most " + max : "";
}

} // namespace stirrup
