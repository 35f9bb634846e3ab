#pragma once

#include "core/analysis/solving/landscape.h"

namespace stirrup {

/// Looks for the values nearest to the present ones that meet every want. The landscape's `best` is the result.
void search(Landscape& landscape, const Values& start);

/// The roundest values about the landscape's best that are as good.
const Probe& roundOff(Landscape& landscape);

} // namespace stirrup
