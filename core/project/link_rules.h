#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Whether an edit of this asset changes the rules.
bool isPartOfRules(const Asset& asset);

/// Compiles the running versions of a project's gameplay assets. It keeps the index of a table that `old` has too.
std::shared_ptr<const Rules> linkRules(const Project& project, const Rules& old);

/// That, where only these assets have changed since `old`, and no name or clip has.
std::shared_ptr<const Rules> relinkRules(const Project& project, const Rules& old, std::span<Asset* const> edited);

/// Whether the rules need linking again for that reason alone.
bool haveAttributesChanged(const Rules& rules, const Character& character);

} // namespace stirrup
