#pragma once

#include "core/assets/json.h"

#include <optional>

/// JSON Pointers (RFC 6901), such as "/mappings/2/key". The empty pointer is the whole tree.
namespace stirrup::pointer {

std::string child(std::string_view parent, std::string_view name);
std::string child(std::string_view parent, int index);
std::string parent(std::string_view pointer);
std::vector<std::string> split(std::string_view pointer);
std::optional<int> asIndex(std::string_view token);

/// Whether `inner` is `outer` or lies beneath it.
bool contains(std::string_view outer, std::string_view inner);

const Json* find(const Json& root, std::string_view pointer);

/// The value at `pointer`, made as null with any missing parents if it is not there.
Json& make(Json& root, std::string_view pointer);

/// Removes a field or an array item, if it is there.
void erase(Json& root, std::string_view pointer);

/// The line of the value, or of its nearest ancestor that has one.
int lineOf(const Json& root, std::string_view pointer);

/// The place in a designer's words: "/mappings/2/modifiers/0" is "mapping 3, modifier 1".
std::string describe(std::string_view pointer);

} // namespace stirrup::pointer
