// What every export to a running game has.
#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

/// All but takes.
bool isInBundle(std::string_view type);

/// Adds the bundle at this path, and says what it has and lacks.
void addBundle(Export& made, const Project& project, const std::string& path);

/// Adds one of the libraries that were built or installed with this program, such as "libstirrup.so.1". Returns whether
/// there is such a file.
bool addLibrary(Export& made, std::string_view name, const std::string& path);

/// Adds libstirrup for this system, or a warning.
void addRuntimeLibrary(Export& made, const std::string& path);

} // namespace stirrup
