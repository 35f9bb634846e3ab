#pragma once

#include "core/exchange/export.h"
#include "core/sim/project.h"

namespace stirrup {

/// The editor script with its data, the DataTables with their header and test vectors, and the report. The project
/// must have no errors. The same project always gives the same bytes.
Export exportToUnreal(const Project& project);

} // namespace stirrup
