#pragma once

#include <filesystem>

namespace stirrup {

/// The file of the running program. Empty if the system does not say.
std::filesystem::path programPath();

/// What "~" stands for. Empty if the system does not say.
std::filesystem::path homeFolder();

} // namespace stirrup
