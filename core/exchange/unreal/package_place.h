#pragma once

#include <filesystem>
#include <string>

namespace stirrup {

/// A package's path, and how much of it is sure. What refers to the package can correct the rest.
struct PackagePlace {
    enum class Sure { nothing, withinMount, whole };

    std::string path;
    Sure sure = Sure::nothing;
    std::string statedPath; ///< The header's, if any. A move outside the editor leaves it stale.
};

/// A package is where its file is: Content beside a plugin's descriptor is mounted under the plugin's name, and beside
/// a project's as /Game. `statedPath` only fills in what the folders do not say.
PackagePlace placeOfPackage(const std::filesystem::path& file, const std::string& statedPath);

/// A package's path without its mount point, which a file of 5.0 does not give.
std::string_view withinMount(std::string_view package);

} // namespace stirrup
