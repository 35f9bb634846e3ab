#pragma once

#include "core/project/project.h"

namespace stirrup {

inline constexpr std::string_view idHeaderFileName = "stirrup_ids.h";

/// A C header with a macro for the id of each name that a game may ask about. An error in `report` is two names with
/// one id.
std::string writeIdHeader(const Project& project, Diagnostics& report);

} // namespace stirrup
