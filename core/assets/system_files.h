// What the standard library does badly with files on some platform. One file per platform, which also has `stampOf`,
// `isLink` and `throughLinks`.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace stirrup {

/// Makes `file`, with the permissions of `like` if that exists, and waits until it is on the disk.
std::error_code writeNewFile(const std::filesystem::path& file, const std::filesystem::path& like,
                             std::string_view bytes);

/// Renames a file, over another if there is one. The error is `device_or_resource_busy` if a program holds that open.
std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Gives a file a second name, which can be deleted whoever has the file open. Returns whether that could be done.
bool addFileName(const std::filesystem::path& file, const std::filesystem::path& name);

/// Whether a file that is found has its name in this letter case. Where it has not, Linux would not find it.
bool isSpelledAsOnDisk(const std::filesystem::path& file);

} // namespace stirrup
