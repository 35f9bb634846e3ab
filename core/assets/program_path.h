#pragma once

#include <filesystem>

namespace stirrup {

/// The file of the running program. Empty if the system does not say.
std::filesystem::path programPath();

} // namespace stirrup
