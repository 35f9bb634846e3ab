// What exports have written to a folder, kept in a hidden file there.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

inline constexpr std::string_view exportRecordName = ".stirrup-export";

struct ExportedFile {
    std::string kind;
    std::string hash;    ///< Empty if it is not known.
    std::string project; ///< Stands for the one that wrote it. Several can share a folder.
};

/// By path.
using ExportRecord = std::map<std::string, ExportedFile>;

/// The same for any line ends, which version control may change.
std::string hashOfExported(std::string_view bytes);

/// Empty if the folder has none, and nothing if it has one that cannot be understood. Throws FileError.
std::optional<ExportRecord> readExportRecord(const std::filesystem::path& folder);
std::string writeExportRecord(const ExportRecord& record);

} // namespace stirrup
