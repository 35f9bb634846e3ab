// Where in an Unreal project a Stirrup asset belongs.
#pragma once

#include "core/exchange/unreal/shared_tables.h"
#include "core/project/project.h"

namespace stirrup {

/// Its `enginePath` as a package's path. Empty if it has none, if that is no place for a game's asset, or if the
/// asset is a copy of the one that the path names.
std::string ownEnginePath(const Asset& asset, const Project& project);

/// Its former names, oldest first, without those that now mean another asset.
std::vector<std::string> ownFormerNames(const Asset& asset, const Project& project);
/// The oldest of those, or else its name: what a rename does not change.
std::string firstNameOf(const Asset& asset, const Project& project);

/// The name with `_` for each character that an Unreal asset or a row cannot have.
std::string toEngineName(std::string_view name);

struct Placement {
    std::string path;
    /// Where an earlier exchange may have left it, the likeliest first.
    std::vector<std::string> formerPaths;

    /// Such as "/Game/Anims/AM_Land.AM_Land".
    std::string objectPath() const;
};

struct Placements {
    /// For each action, context, montage and condition table, by name.
    std::map<std::string, Placement> assets;
    /// For each of the tables that hold all assets of a type, by its name.
    std::map<std::string, Placement> sharedTables;
};

/// No two get the same package.
Placements placeAssets(const Project& project, std::span<const SharedTable> sharedTables, Diagnostics& report);

} // namespace stirrup
