#pragma once

#include "core/project/project.h"
#include "editors/document/background_job.h"
#include "editors/document/edit_history.h"

#include <QObject>
#include <QTimer>

#include <set>

namespace stirrup {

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

/// Unless it `isSaved`, no file has been touched.
struct SaveReport {
    /// Files that something else has changed since they were read.
    std::vector<std::string> conflicts;
    Diagnostics problems;
    int filesSaved = 0;

    bool isSaved() const { return conflicts.empty() && !hasErrors(problems); }
};

/// A file with edits. Null is a file that does not exist.
struct UnsavedFile {
    std::string path;
    AssetFilePtr base; ///< What was on disk when they began.
    AssetFilePtr mine;
};

/// An open project: its assets as edited, their history, and how they differ from the disk.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(const std::filesystem::path& root);

    const Project& project() const { return project_; }
    QUndoStack& undoStack() { return history_.stack(); }

    /// Applies an edit as an undo step. Successive edits of one gesture, such as a drag, merge into one step.
    void commit(const Edit& edit, const QString& label, int gesture = 0);
    int newGesture() { return ++gestures_; }

    /// Sets one value, or with a null takes it back to its default.
    void set(const std::string& path, const std::string& pointer, Json value, int gesture = 0);

    bool isDirty(const std::string& path) const { return dirty_.contains(path); }
    const std::set<std::string>& dirtyPaths() const { return dirty_; }
    UnsavedFile unsaved(const std::string& path) const { return {path, onDisk(path), current(path)}; }

    /// What there is to tell of a save that a crash had cut short.
    const std::optional<Diagnostic>& interruptedSave() const { return interruptedSave_; }

    /// Also if it is there without its project.json, as the folder of a drive that is not mounted is.
    bool isFolderGone() const;

    SaveReport save() { return save(dirty_); }
    SaveReport save(std::set<std::string> paths);
    /// Writes the assets as they are edited, and the meshes and clips that they use, to another folder. Throws
    /// FileError.
    void saveCopy(const std::filesystem::path& folder) const;

    /// Takes in those of these files that differ on disk. One with unsaved edits becomes a conflict instead.
    void reload(const std::vector<std::string>& paths);

    /// What is on disk now, for each file that has changed there under unsaved edits.
    const FileSet& conflicts() const { return conflicts_; }
    /// Whether that version may be written over: never one that cannot be read.
    bool mayOverrule(const std::string& path) const;
    /// Ends a conflict with these files, as one undo step that leads back to the disk's version.
    void overrule(const std::string& path, FileSet with);
    /// Ends one with the disk's version. A redo brings the edits back, and the conflict with them.
    void takeTheirs(const std::string& path);

    /// Brings back edits from before a crash, as one undo step. They are merged with any made since.
    void restore(const std::vector<UnsavedFile>& files);

    /// Figures and clips are read off the GUI thread, and built-in ones stand in meanwhile.
    bool isReading() const { return reading_.isRunning(); }
    /// Starts on those that have been asked for since the last edit.
    void startReading();
    /// Waits for them.
    void finishReading();

    /// Has every view show the project again.
    void announce();

signals:
    /// The project has been recompiled.
    void changed();
    /// What is unsaved has changed, or what it conflicts with.
    void unsavedChanged();
    void aboutToSave();
    /// An asset should be shown: one that an undo has changed, or the target of a link.
    void revealRequested(const std::string& path, const std::string& pointer);

private:
    void replay(const FileSet& from, const FileSet& to);
    void install(const FileSet& files);
    void startLongCheck();
    AssetFilePtr current(const std::string& path) const;
    AssetFilePtr onDisk(const std::string& path) const;
    AssetFilePtr readIfThere(const std::string& path) const;
    void noteDisk(const std::string& path, AssetFilePtr file, FileSet& toInstall);
    void acceptDisk(const std::string& path, const AssetFilePtr& file, FileSet& toInstall);
    std::optional<std::string> textOf(const std::string& path) const;
    void write(const std::set<std::string>& paths, SaveReport& report);

    std::optional<Diagnostic> interruptedSave_;
    Project project_;
    FileSet onDisk_;
    FileSet conflicts_;
    std::set<std::string> dirty_;
    std::set<std::string> savedHere_; ///< Those that nothing else has written since.
    bool isAnnouncing_ = false;
    int gestures_ = 0;
    BackgroundJob checks_;
    BackgroundJob reading_;
    std::shared_ptr<const void> beingChecked_;
    QTimer advicePause_;
    EditHistory history_;
};

/// Whether two versions differ only in how they are written.
bool sameContent(const AssetFilePtr& a, const AssetFilePtr& b);

/// A readable file's canonical tree, against no names, so that references compare as they are written.
Json comparableTree(const AssetFile& file);

} // namespace stirrup
