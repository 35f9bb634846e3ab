#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Mistakes in input and abilities that are valid, and probably not meant. An Adviser. A diagnostic's details may have
/// a "fix", and have a "waiver": each is a `label` and `edits` of {file, pointer, value}, where no value removes what
/// is there.
Diagnostics adviseOnInput(const Project& project);

/// Whether a code is one of those that are about two mappings of one key.
bool isKeyConflict(std::string_view code);

} // namespace stirrup
