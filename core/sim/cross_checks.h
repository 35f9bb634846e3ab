#pragma once

#include "core/sim/project.h"

namespace stirrup {

/// What is wrong between an asset and others: a section, a clip, a model or a horse that is not there.
/// Their `file` is left for the caller to fill in.
Diagnostics checkAgainstOthers(const Asset& asset, const Project& project);

/// Whether those can change with an edit of an asset that this one does not name.
bool dependsOnUnnamed(const Asset& asset);

/// The mounts and characters that ask a table.
std::vector<const Asset*> usersOf(const Asset& table, const Project& project);

} // namespace stirrup
