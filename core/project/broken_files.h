// What can still be told of a file with an error, so that its absence is not blamed on other files.
#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Also true of a file that cannot be read, if its text or, failing that, its folder suggests this type.
bool mayBeOfType(const Asset& asset, std::string_view type);

/// Whether a file with an error may be of this type.
bool hasBroken(const Project& project, std::string_view type);

/// Whether a file that may be of one of these types cannot be read at all.
bool hasUnreadable(const Project& project, std::initializer_list<std::string_view> types);

/// False if an error hides what the level holds, or which level is meant. With no name, it is the project's.
bool isLevelKnown(const Project& project, const std::string& level);

} // namespace stirrup
