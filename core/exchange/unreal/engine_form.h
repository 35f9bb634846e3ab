// An action or a context in the words of Unreal's Python, which is what the editor script is given.
#pragma once

#include "core/project/project.h"

namespace stirrup {

/// What forms call an action: its engine path, or else its first name. A rename changes neither.
std::string exchangeIdOf(const Asset& asset, const Project& project);

/// Records of a "class" and every property that is exchanged, defaults too. A project's own class has only
/// "properties", with which to make a new object. `report` is given what has no exact counterpart.
Json engineFormOf(const Asset& asset, const Project& project, Diagnostics& report);

/// For each class in a form, the "kind" and "default" of each of its properties.
Json describeEngineClasses();

} // namespace stirrup
