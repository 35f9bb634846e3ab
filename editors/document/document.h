#pragma once

#include "core/sim/project.h"

#include <QObject>
#include <QUndoStack>

#include "editors/document/background_job.h"
#include <set>

namespace stirrup {

/// Versions of files by path. Null is a file that does not exist.
using FileSet = std::map<std::string, AssetFilePtr>;

/// Changes to any number of assets, gathered to be one undo step.
class Edit {
public:
    explicit Edit(const Project& project) : project_(project) {}

    /// A copy of the asset's canonical tree, to change.
    Json& tree(const std::string& path);
    void create(const std::string& path, Json tree) { trees_[path] = std::move(tree); }
    void remove(const std::string& path) { trees_[path].reset(); }

    const Project& project() const { return project_; }
    const std::map<std::string, std::optional<Json>>& trees() const { return trees_; }

private:
    const Project& project_;
    std::map<std::string, std::optional<Json>> trees_;
};

struct SaveReport {
    /// Files that something else has changed since they were read. Nothing was written if there are any.
    std::vector<std::string> conflicts;
    Diagnostics problems;
    int filesSaved = 0;
};

/// An open project: its assets as edited, their history, and how they differ from the disk.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(const std::filesystem::path& root);

    const Project& project() const { return project_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Applies an edit as an undo step. Successive edits of one gesture, such as a drag, merge into one step.
    void commit(const Edit& edit, const QString& label, int gesture = 0);
    int newGesture() { return ++gestures_; }

    /// Sets one value, or with a null takes it back to its default.
    void set(const std::string& path, const std::string& pointer, Json value, int gesture = 0);

    bool isDirty(const std::string& path) const;
    std::vector<std::string> dirtyPaths() const;

    enum class OnConflict { stop, overwrite };
    /// Everything, or only one file.
    SaveReport save(OnConflict onConflict = OnConflict::stop, const std::string& onlyPath = {});

    /// Takes in those of these files that differ on disk, but over unsaved edits only if told to overwrite.
    void reload(const std::vector<std::string>& paths, OnConflict onConflict = OnConflict::stop);

signals:
    /// The project has been recompiled.
    void changed();
    /// An asset should be shown: one that an undo has changed, or the target of a link.
    void revealRequested(const std::string& path, const std::string& pointer);

private:
    class Step;
    void startLongCheck();
    void install(const FileSet& files);
    AssetFilePtr current(const std::string& path) const;
    AssetFilePtr onDisk(const std::string& path) const;
    AssetFilePtr readIfThere(const std::string& path) const;
    void saveFile(const std::string& path, SaveReport& report);

    Project project_;
    FileSet onDisk_;
    std::set<std::string> touched_;              ///< By any edit so far.
    std::vector<std::string> changedUnderEdits_; ///< To reload once their edits are undone.
    bool isInstalling_ = false;
    int gestures_ = 0;
    BackgroundJob checks_;
    std::shared_ptr<const void> beingChecked_;
    QUndoStack undoStack_;
};

} // namespace stirrup
