#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace stirrup {

/// Writes `temporary`, waits until it is on the disk, and renames it over `target`. One file per platform.
std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& temporary,
                            std::string_view bytes);

} // namespace stirrup
