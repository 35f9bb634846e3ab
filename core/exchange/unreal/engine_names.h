// What Unreal calls the parts of an input asset, for both directions.
#pragma once

#include "core/assets/json.h"

namespace stirrup {

inline constexpr std::string_view enhancedInputPackage = "/Script/EnhancedInput";

/// The field that a property fills, in no particular letter case.
std::string fieldForProperty(std::string_view property);
/// The name in Unreal's Python of a field of the class or struct `owner`.
std::string pythonNameOfField(std::string_view owner, std::string_view field);

/// That of a property as a package stores it, such as "use_flat_base" for "bUseFlatBase".
std::string pythonNameOfProperty(std::string_view property);
std::string upperFirst(std::string_view name);

/// From an enum's value as a package stores it, such as "EInputActionValueType::Axis2D".
std::string choiceForEnumerator(std::string_view enumerator);
std::string pythonNameOfChoice(std::string_view choice);

/// The type of modifier or trigger that one of the engine's classes would be, in no particular letter case.
std::string_view typeForClass(std::string_view className);
/// The class for an asset's, a modifier's or a trigger's type. Empty if Unreal has none. `list` is the field that
/// holds it, and alone decides for a struct, which has no type.
std::string classForType(std::string_view type, std::string_view list);

Json eventsInMask(double mask);
int maskOfEvents(const Json& events);

} // namespace stirrup
