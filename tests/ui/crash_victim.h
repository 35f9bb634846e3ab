#pragma once

#include "core/project/project.h"

namespace stirrup::test {

inline constexpr const char* victimFlag = "--work-until-killed";

/// Opens the studio on a project, and edits, undoes and saves at random. Each line of its output is one of:
///   edited STATE   what the assets are now
///   kept           the journal has that
///   saving, saved
int workUntilKilled(const std::string& folder, unsigned seed);

/// A hash of each asset's values, by its path.
Json stateOf(const Project& project);

} // namespace stirrup::test
