#pragma once

#include <filesystem>
#include <string_view>

namespace stirrup::test {

/// Writes good files for one reader to start from.
void writeSeeds(std::string_view reader, const std::filesystem::path& folder);

} // namespace stirrup::test
