#pragma once

#include "core/assets/canonical.h"
#include "core/project/asset_file.h"
#include "core/project/change_log.h"
#include "core/project/clip_library.h"
#include "core/project/dependents.h"
#include "core/project/model_cache.h"
#include "core/project/sound_files.h"
#include "core/world/definitions.h"

#include <atomic>
#include <functional>
#include <map>
#include <set>

namespace stirrup {

/// A file of a project, compiled.
struct Asset {
    AssetFilePtr file;
    std::string name;
    /// A file that became unreadable keeps the type that it had; one that never could be read has none.
    const AssetType* type = nullptr;
    CanonicalAsset canonical; ///< Its `diagnostics` are all of this asset's.

    /// What the simulation uses: the last version without an error or, if there was none, the valid parts of this.
    std::shared_ptr<const void> running;

    bool isReadable() const { return file->type != nullptr; }
    bool hasErrors() const { return stirrup::hasErrors(canonical.diagnostics); }
    bool isOfType(std::string_view typeName) const { return type && type->name() == typeName; }

    /// Null if it is of another type.
    template <class Type>
    std::shared_ptr<const Type> as() const {
        return isOfType(Type::typeName) ? std::static_pointer_cast<const Type>(running) : nullptr;
    }

    /// The valid parts of the version that is being edited. Null if it is of another type.
    template <class Type>
    std::shared_ptr<const Type> latest() const {
        return isOfType(Type::typeName) ? std::static_pointer_cast<const Type>(latest_) : nullptr;
    }

    /// The version that `running` was made of.
    const AssetFilePtr& runningFile() const { return lastGoodFile_ ? lastGoodFile_ : file; }

    /// Whether a check that takes too long for an edit has still to be run.
    bool isBeingChecked() const { return isBeingChecked_; }

private:
    friend class Project;
    AssetFilePtr lastGoodFile_;
    std::shared_ptr<const void> latest_;
    Diagnostics ownDiagnostics_;
    Diagnostics linkDiagnostics_; ///< Those that other assets have a part in.
    Diagnostics advice_;
    bool isBeingChecked_ = false;
    mutable std::shared_ptr<const Stage> stage_;
};

/// An action, a context or a rebinds profile.
bool isInput(const Asset& asset);

/// How the files that assets point to are read. core/models has them; the simulation itself reads no such format.
struct FileLoaders {
    ModelLoader model = nullptr;
    FigureLoader figure = nullptr;
    /// Figures and clips are not read by `compile`, but wait for `takeIn`. Until then built-in ones stand in.
    bool defersFigures = false;
};

/// The exact checks of one version of a large table. It shares nothing that changes, so any thread can run it.
struct LongCheck {
    std::string path;
    std::shared_ptr<const ConditionTable> table;

    Diagnostics run(const std::atomic<bool>* stop = nullptr) const;
};

class Project;

/// Finds what is valid but probably not meant. core/analysis has one. Its diagnostics name files by their paths.
using Adviser = Diagnostics (*)(const Project& project);

/// A project's assets, and the definitions that they compile to. It reads files but never writes them.
class Project {
public:
    /// Reads and compiles a folder. Whatever goes wrong is among the diagnostics.
    static Project open(const std::filesystem::path& root, const FileLoaders& loaders = {});
    /// Compiles a bundle's assets. The checks that only advise a designer are left out.
    static Project ofBundle(std::span<const AssetFilePtr> files, const std::shared_ptr<const Embedded>& embedded);

    /// Adds or replaces a file, or removes it. Nothing else may be called until `compile` has been.
    void put(const AssetFilePtr& file);
    void erase(const std::string& path);

    /// Recompiles what has changed, and everything if a name has.
    void compile();

    /// Adds its findings now, and after every change to input, bindings or mounts. Null takes them away.
    void setAdviser(Adviser adviser);
    /// An adviser reads all of the input, so in a large project an edit leaves it for `advise`.
    bool isAdviceDue() const { return isAdviceDue_ && adviser_; }
    void advise();

    /// Has the next `compile` load the mesh, clip and sound files that have changed on disk. Returns whether there are
    /// any.
    bool refreshModels();
    std::vector<std::filesystem::path> modelFiles() const;
    /// Has the next `compile` use one of the files that `clips().awaited()` lists.
    void takeIn(const ClipLibrary::Awaited& awaited, ClipLibrary::File file);
    /// Reads all that are awaited, here and now, and compiles. For a result that must not rest on stand-ins.
    void readAwaited();

    /// Changes whenever a mesh, a clip or a sound may have, with no edit.
    long long loadedRevision() const { return loadedRevision_; }
    /// One with no assets, which has the meshes and clips as they are loaded here, whatever becomes of their files.
    Project withOnlyLoadedFiles() const;

    /// Those that `compile` has left out, since they would not fit in a frame. They find no errors.
    std::vector<LongCheck> longChecks() const;
    /// Adds what one found, unless its table has been edited since. Returns whether it did.
    bool finish(const LongCheck& check, const Diagnostics& found);

    /// Compiles a file from outside the project, such as a take, against the project's names.
    Asset compileAlone(const AssetFilePtr& file) const;

    const std::filesystem::path& root() const { return root_; }
    bool isBundle() const { return isBundle_; }
    const Catalog& catalog() const { return catalog_; }
    ClipLibrary& clips() const { return clips_; }
    SoundFiles& sounds() const { return sounds_; }
    const std::map<std::string, Asset>& assets() const { return assets_; } ///< By path.
    const Asset* atPath(const std::string& path) const;
    const Asset* named(std::string_view name) const;

    const Definitions& definitions() const { return definitions_; }
    /// With another level in place of the project's, if `level` is set.
    Definitions definitionsIn(const AssetRef& level) const;

    Diagnostics diagnostics() const;

    /// The assets whose file or diagnostics have changed.
    const ChangeLog& changes() const { return changes_; }
    /// Changes whenever `diagnostics` may have.
    long long diagnosticsRevision() const { return diagnosticsRevision_; }

    /// Those that name the asset, in order of path.
    std::vector<const Asset*> dependentsOf(const Asset& asset) const;

    /// `asset` and every asset that it names, however indirectly.
    std::vector<const Asset*> dependenciesOf(const Asset& asset) const;

private:
    void followRenames();
    void rebuildCatalog();
    void compileOwn(Asset& asset) const;
    void checkNameIsUnique(Asset& asset) const;
    void chooseRunning(Asset& asset) const;
    static void gatherDiagnostics(Asset& asset);
    void publish(Asset& asset);
    void linkInput(std::span<Asset* const> edited);
    std::shared_ptr<const InputDefinitions> collectInput(std::shared_ptr<const void> Asset::*version,
                                                         const InputDefinitions* old,
                                                         std::span<Asset* const> changed) const;
    void listClips();
    void noteChangedFigures();
    void linkGameplay(std::span<Asset* const> edited);
    void checkAcross(std::span<Asset* const> edited, const Stage& oldStage);
    std::shared_ptr<const Stage> stageOf(const AssetRef& level) const;

    std::filesystem::path root_;
    bool isBundle_ = false;
    Adviser adviser_ = nullptr;
    std::map<std::string, Asset> assets_;
    std::vector<Asset> erased_; ///< Since the last compile.
    // By path, so that an edit visits only what it touches.
    std::set<std::string> stale_;
    std::set<std::string> withDiagnostics_;
    std::set<std::string> beingChecked_;
    Dependents dependents_;
    ChangeLog changes_;
    long long diagnosticsRevision_ = 0;
    long long loadedRevision_ = 0;
    bool isAdviceDue_ = false;
    mutable ModelCache models_;
    mutable ClipLibrary clips_;
    mutable SoundFiles sounds_;
    bool haveFiguresChanged_ = false;
    Catalog catalog_;
    bool haveNamesChanged_ = true;
    Diagnostics folderDiagnostics_;
    Definitions defaults_;
    Definitions definitions_;
    std::shared_ptr<const InputDefinitions> latestInput_; ///< Errors and all, which is what is checked.
};

} // namespace stirrup
