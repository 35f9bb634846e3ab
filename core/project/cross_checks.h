#pragma once

#include "core/project/project.h"

namespace stirrup {

/// What is wrong between an asset and others: a section, a clip, a model or a horse that is not there.
/// Their `file` is left for the caller to fill in.
Diagnostics checkAgainstOthers(const Asset& asset, const Project& project);

/// What an asset's checks depend on: the names of assets, and words for what it needs of those that it does not name.
std::vector<std::string> needsOf(const Asset& asset, const Catalog& catalog);

/// The names and words whose dependents must be checked again after these edits.
std::set<std::string> needsMetBy(std::span<Asset* const> edited, const Stage& oldStage, const Stage& stage);

bool asksTables(const Asset& asset);

/// The mounts, characters and abilities that ask a table.
std::vector<const Asset*> usersOf(const Asset& table, const Project& project);

} // namespace stirrup
