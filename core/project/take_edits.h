#pragma once

#include "core/project/edit_path.h"
#include "core/project/project.h"
#include "core/project/take.h"

namespace stirrup {

/// Changes nothing if the place that it gives has a problem.
EditPlace applyEdit(Json& tree, const TakeEdit& edit, const Catalog& catalog);

/// The error of an edit whose place has a problem. `checker` is at the take.
void reportLostEdit(const std::vector<TakeEdit>& edits, size_t index, const EditPlace& place, const Checker& checker);

/// Whether the take's states can name things that only its edits bring about.
bool addsNames(const std::vector<TakeEdit>& edits);

/// `checker` is at the take.
void checkEdits(const std::vector<TakeEdit>& edits, const Project& project, const Checker& checker);

} // namespace stirrup
