#pragma once

#include "core/animation/compiled_rider.h"
#include "core/animation/figure_file.h"
#include "core/project/embedded.h"
#include "core/project/file_cache.h"

namespace stirrup {

/// Every clip and figure that a project can use. A file is read when it is first needed, and kept.
class ClipLibrary {
public:
    using Files = FileCache<FigureSettings, FigureFile>;
    using File = Files::Entry;

    ClipLibrary() = default;
    ClipLibrary(std::filesystem::path root, FigureLoader loader, bool defers);
    explicit ClipLibrary(std::shared_ptr<const Embedded> embedded) : embedded_(std::move(embedded)) {}

    /// It also forgets the files that nothing has asked for since the last time.
    void clearSources();
    /// Lists a folder's files, and reports what is wrong with it. Of two with one name, the first added counts.
    void addFolder(const ClipFolder& folder, const std::string& assetPath, Checker checker);
    /// After the folders. Its clips then go by its file's name or its own, such as "Soldier/Run".
    void addRider(const Rider& rider, const std::string& name, const std::string& assetPath);
    /// Whether it was added with just this file and these bones.
    bool hasRider(const Rider& rider, const std::string& assetPath) const;

    struct Found {
        std::shared_ptr<const Clip> clip;
        std::string problem; ///< Why there is none, with the remedy. Empty while its file is awaited.
    };
    /// By its file's name, or as "File/Take" in a file with several; or else a built-in one.
    Found find(std::string_view name);
    /// Whether the project has a file for it, even one that cannot be used.
    bool has(std::string_view name) const;

    struct Listed {
        std::string name;
        std::string file;  ///< From the project's folder. Empty for a built-in clip.
        std::string asset; ///< The path of its clip folder or its rider.
    };
    /// A file that has not been needed yet is listed by its name alone.
    std::vector<Listed> list() const;
    /// Each clip of a folder or a rider, for which it reads all of their files.
    std::vector<std::string> clipsOf(const std::string& assetPath);

    /// What a rider's motions can be chosen from.
    ClipOffer offerFor(const std::string& riderPath);

    const File& fileAt(const std::string& given, const std::string& assetPath, const FigureSettings& settings);
    const File& fileOf(const Rider& rider, const std::string& assetPath);
    /// Null if a built-in one stands in.
    std::shared_ptr<const Figure> figureOf(const Rider& rider, const std::string& assetPath);
    /// The names of a folder's files.
    std::vector<std::string> filesOf(const std::string& folderAssetPath) const;
    /// One of them, or with no name the first. Null if there is none.
    const File* fileOf(const std::string& folderAssetPath, std::string_view name);

    /// A file to read on any thread, and then to `put`.
    struct Awaited {
        Files::Key key;
        FigureLoader loader;

        File read() const;
    };
    std::vector<Awaited> awaited() const;
    void put(const Awaited& awaited, File file) { files_.put(awaited.key, std::move(file)); }

    /// Returns whether any file or folder had changed.
    bool forgetChanged();
    void listFiles(std::vector<std::filesystem::path>& files) const { files_.listFiles(files); }

private:
    struct Source {
        std::string name;
        std::string file; ///< A folder's in full, and a rider's as it is given.
        FigureSettings settings;
        std::string assetPath;
        std::string riderName;          ///< Empty for a folder's file.
        std::vector<std::string> takes; ///< Known once it has been read.
    };

    const File& fileOf(Source& source);
    Found findIn(Source& source, std::optional<std::string_view> take);
    std::string shownPathOf(const Source& source) const;

    std::filesystem::path root_;
    FigureLoader loader_ = nullptr;
    std::shared_ptr<const Embedded> embedded_;
    Files files_;
    std::vector<Source> sources_;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> listings_;
};

/// Why a file gives no figure, with the remedy. Empty if it does, or while it is awaited.
std::string figureProblemOf(const ClipLibrary::File& file);

} // namespace stirrup
