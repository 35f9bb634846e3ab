#pragma once

#include "core/project/project.h"
#include <filesystem>
#include <string_view>

namespace stirrup::test {

/// Writes good files for one reader to start from.
void writeSeeds(std::string_view reader, const std::filesystem::path& folder);

/// A template or a sample.
Project projectOf(std::string_view templateName);

} // namespace stirrup::test
