#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace stirrup {

/// A file could not be read or written. The message gives the cause and the remedy, but not the file's name.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr std::string_view readOnlyMessage =
    "the file is read-only. Check it out or make it writable, then try again.";

// Names are UTF-8 everywhere but at the file system, whatever the platform's code page.
std::filesystem::path toPath(std::string_view utf8);
std::string toUtf8(const std::filesystem::path& path);

// Use these in place of the standard library's. MinGW's takes \\server\share for the folder \server\share.
bool isAbsolute(const std::filesystem::path& path);
/// With no "." or ".." that can be left out.
std::filesystem::path normalPath(const std::filesystem::path& path);
std::filesystem::path absolutePath(const std::filesystem::path& path);

/// A path as people write it in an asset, perhaps with backslashes or stray spaces.
std::filesystem::path givenPath(std::string_view given);
/// The file that such a path names: from the folder of the asset at `assetPath`, or else from the project's.
std::optional<std::filesystem::path> findGivenFile(const std::filesystem::path& root, const std::string& assetPath,
                                                   std::string_view given);

/// Whether such a path, from the folder of the asset at `assetPath`, leaves the project.
bool isOutsideProject(const std::string& assetPath, std::string_view given);

/// Tells whether a file has changed without reading it. It is a time, in the system's own units, and a size. Nothing if
/// there is no such file.
using FileStamp = std::optional<std::pair<std::int64_t, std::uintmax_t>>;
FileStamp stampOf(const std::filesystem::path& path);

/// The whole file. Throws FileError, without reading it, if it is larger than `mostBytes`.
std::string readFile(const std::filesystem::path& path, size_t mostBytes);

/// Makes or replaces a file, and its folders, so that a crash leaves either the old content or the new.
/// Throws FileError, leaving the old content, if that fails or the file is read-only.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// As Perforce leaves a file that is not checked out.
bool isReadOnly(const std::filesystem::path& path);

/// A symbolic link, or one of Windows' junctions.
bool isLink(const std::filesystem::path& path);

/// The whole path, past any links and in the letter case that it has on disk, as far as it exists. So a file is written
/// through a link, and not over it.
std::filesystem::path throughLinks(const std::filesystem::path& path);

/// Throws the FileError that goes with a failed write, if there was one.
void refuseIfUnwritten(const std::error_code& error);

} // namespace stirrup
