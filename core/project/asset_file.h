#pragma once

#include "core/project/asset_types.h"

#include <filesystem>
#include <optional>

namespace stirrup {

inline constexpr std::string_view projectFileName = "project.json";
inline constexpr size_t mostAssets = 100'000;

/// One version of one file of a project: as it was read, or as an edit left it. Immutable once shared.
struct AssetFile {
    std::string path; ///< Relative to the project, with forward slashes.
    /// Exactly what was read. Missing for the result of an edit.
    std::optional<std::string> bytes;
    bool hadComments = false;

    /// Null if the file cannot be used: it is then reported, and never written.
    const AssetType* type = nullptr;
    Json tree;
    std::vector<std::string> formerNames;
    Diagnostics diagnostics;

    /// The file's stem.
    std::string name() const;
    /// JSON that belongs to some other tool.
    bool isForeign() const { return !type && diagnostics.empty(); }
};

using AssetFilePtr = std::shared_ptr<const AssetFile>;

AssetFilePtr assetFileFromBytes(std::string path, std::string bytes);
AssetFilePtr assetFileFromTree(std::string path, Json tree);
AssetFilePtr readAssetFile(const std::filesystem::path& root, std::string path);

/// The folder that a person means by a path: itself, or that of a project.json. Nothing if there is none.
std::optional<std::filesystem::path> projectFolderAt(const std::filesystem::path& path);

struct FolderListing {
    std::vector<std::string> files;   ///< Every file that may be an asset, sorted.
    std::vector<std::string> folders; ///< Those that were searched, without the root.
    Diagnostics diagnostics;
};

FolderListing listProjectFolder(const std::filesystem::path& root);

/// A free path under .stirrup/originals for a copy of this file.
std::string placeForOriginal(const std::filesystem::path& root, const AssetFile& file);

/// Whether replacing a file by this, or deleting it, would lose what its values lack: comments, or bytes whose
/// encoding was guessed.
bool losesOriginal(const AssetFile* onDisk, const std::optional<std::string>& text);

} // namespace stirrup
