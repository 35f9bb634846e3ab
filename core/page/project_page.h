#pragma once

#include "core/exchange/export.h"
#include "core/project/project.h"

namespace stirrup {

/// The project's controls, figures, tables and frame data as one HTML file, for someone with no Stirrup.
/// A project with errors gives those in its place.
Export exportPage(const Project& project, const std::string& fileName);

} // namespace stirrup
