// What every export to a running game has.
#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

/// All but takes.
bool isInBundle(std::string_view type);

/// Adds the bundle at this path, and says what it has and lacks.
void addBundle(Export& made, const Project& project, const std::string& path);

/// A library's file on one system, and its name in an export.
struct LibraryFile {
    std::string_view installed;
    std::string_view exported = installed;
};

/// Adds to the export's `libraryFolder` those of them that were built or installed with this program. Returns whether
/// there was any.
bool addLibraries(Export& made, std::initializer_list<LibraryFile> files);

/// Adds libstirrup under these names, with what the package says must go with it, or a warning.
void addRuntimeLibrary(Export& made, std::string_view onLinux, std::string_view onWindows);

} // namespace stirrup
