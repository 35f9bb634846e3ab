#pragma once

#include "core/sim/project.h"

namespace stirrup {

/// Whether an edit of this asset changes the rules.
bool isPartOfRules(const Asset& asset);

/// Whether it changes their montages or riders, which may have to read files.
bool isAnimation(const Asset& asset);

/// Compiles the running versions of a project's gameplay assets. It keeps the index of a table that `old` has too.
std::shared_ptr<const Rules> linkRules(const Project& project, const Rules& old, bool keepsAnimation);

} // namespace stirrup
