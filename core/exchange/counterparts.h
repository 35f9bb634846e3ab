#pragma once

#include "core/exchange/engine_link.h"
#include "core/exchange/imported_input.h"

#include <functional>

namespace stirrup {

/// For each imported asset, the project's own that it is a version of, or that has its name; or null. It goes by the
/// package first, so a rename on either side is followed. None is given twice.
std::vector<const Asset*> findCounterparts(const ImportedInput& input, const Project& project);

/// Whether the two are in one place in the engine, or were before a rename or a move to a plugin.
bool isSamePackage(const ImportedInput::Item& item, const Asset& asset, const EngineLink& link);

/// Gives every reference to an action or a context in a tree the name that `rename` says.
void renameActions(Json& tree, const std::function<std::string(const std::string&)>& rename);

/// A hash of all of an asset that an import would replace. Renaming an action does not change it.
std::string contentFingerprint(const Asset& asset, const Project& project, const EngineLink& link);

} // namespace stirrup
