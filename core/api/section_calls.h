#pragma once

#include "core/api/loaded_bundle.h"

namespace stirrup::api {

/// With 0 for a section, the first. Throws a Failure.
Playing findSection(const LoadedBundle& bundle, NameId montage, NameId section);

} // namespace stirrup::api
