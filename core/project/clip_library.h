#pragma once

#include "core/animation/animation_assets.h"
#include "core/animation/humanoid_file.h"
#include "core/project/embedded.h"
#include "core/project/file_cache.h"

namespace stirrup {

/// Every clip and rider model that a project can use. A file is read when it is first needed, and kept.
class ClipLibrary {
public:
    ClipLibrary() = default;
    ClipLibrary(std::filesystem::path root, HumanoidLoader loader) : root_(std::move(root)), loader_(loader) {}
    explicit ClipLibrary(std::shared_ptr<const Embedded> embedded) : embedded_(std::move(embedded)) {}

    void clearFolders();
    /// Lists a folder's files, and reports what is wrong with it. Of two with one name, the first added counts.
    void addFolder(const ClipFolder& folder, const std::string& assetPath, Checker checker);

    struct Found {
        std::shared_ptr<const Clip> clip;
        std::string problem; ///< Why there is none, with the remedy.
    };
    /// By its file's name, or as "File/Take" in a file with several; or else a built-in one.
    Found find(std::string_view name);

    struct Listed {
        std::string name;
        std::string file; ///< From the project's folder. Empty for a built-in clip.
        std::string folderAsset;
    };
    std::vector<Listed> list() const;

    using File = FileCache<std::vector<BoneName>, HumanoidFile>::Entry;
    const File& fileOf(const Rider& rider, const std::string& assetPath);
    /// Null if the built-in one stands in.
    std::shared_ptr<const Figure> figureOf(const Rider& rider, const std::string& assetPath);
    /// The first of a folder's files, to show how its bones were matched. Null if it has none.
    const File* sampleOf(const std::string& folderAssetPath);

    /// Returns whether any file or folder had changed.
    bool forgetChanged();
    void listFiles(std::vector<std::filesystem::path>& files) const { files_.listFiles(files); }

private:
    struct Source {
        std::string name;
        std::filesystem::path file;
        std::vector<BoneName> bones;
        std::string assetPath;
        std::vector<std::string> takes; ///< Known once it has been read, if it has several.
    };

    HumanoidFile read(const std::filesystem::path& file, const std::vector<BoneName>& bones) const;
    const File& fileOf(const Source& source);

    std::filesystem::path root_;
    HumanoidLoader loader_ = nullptr;
    std::shared_ptr<const Embedded> embedded_;
    FileCache<std::vector<BoneName>, HumanoidFile> files_;
    std::vector<Source> sources_;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> listings_;
};

} // namespace stirrup
