// Character Blueprints: what one package stores, and what it comes to with its parents.
#pragma once

#include "core/exchange/unreal/package.h"
#include "core/exchange/unreal/unreal_objects.h"

namespace stirrup {

/// By its tables alone: whether a Blueprint is a character, a game mode, or neither.
std::optional<UnrealObject::Kind> kindOfBlueprint(const Package& package, int blueprint);

/// Its "parent", and its own properties for each of `characterParts` that it has. Throws FileError.
Json readBlueprint(const Package& package, std::string_view bytes, int blueprint);

/// Sets the tree of each character, by its place among the objects, and says in `input` which is the player's.
void convertCharacters(UnrealObjects& objects, std::vector<Json>& trees, ImportedInput& input);

} // namespace stirrup
