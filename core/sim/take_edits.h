#pragma once

#include "core/sim/project.h"
#include "core/sim/take.h"

namespace stirrup {

/// Returns false, and changes nothing, if the path goes through a list item that the asset does not have.
bool applyEdit(Json& tree, const TakeEdit& edit);

/// Whether the take's states can name things that only its edits bring about.
bool addsNames(const std::vector<TakeEdit>& edits);

/// `checker` is at the take.
void checkEdits(const std::vector<TakeEdit>& edits, const Project& project, Checker checker);

} // namespace stirrup
