#pragma once

#include <string>

namespace stirrup {

/// docs/reference.md: every asset type, field and choice, from their descriptions.
std::string referencePage();

} // namespace stirrup
