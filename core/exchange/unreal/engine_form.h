// An action or a context in the words of Unreal's Python, which is what the editor script is given.
#pragma once

#include "core/project/project.h"

namespace stirrup {

/// What forms call an action: its engine path, or else its first name. A rename changes neither.
std::string exchangeIdOf(const Asset& asset, const Project& project);

/// Whether it only holds the mappings of another context's key profile, and so is no asset of its own in Unreal.
bool isOnlyAnOverride(const Asset& asset, const Project& project);

/// Records of a "class" and every property that is exchanged, defaults too. An extra property is left out while it has
/// its default, so that a fingerprint from before it was exchanged still holds. "properties" is only for making what
/// Unreal lacks: an object of a project's own class, or a curve. `report` is given what has no exact counterpart.
Json engineFormOf(const Asset& asset, const Project& project, Diagnostics& report);

/// For each class in a form, the "kind" and "default" of each of its properties, and whether it "isExtra".
Json describeEngineClasses();

} // namespace stirrup
