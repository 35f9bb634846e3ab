#pragma once

#include "core/project/asset_file.h"

#include <QUndoStack>
#include <functional>
#include <map>
#include <set>

namespace stirrup {

/// Versions of files by path. Null is a file that does not exist.
using FileSet = std::map<std::string, AssetFilePtr>;

/// The undo steps. Each swaps whole files, which are immutable and shared, so undoing is exact.
class EditHistory {
public:
    /// `isFirstTime` is false for an undo or a redo.
    using Install = std::function<void(const FileSet& from, const FileSet& to, bool isFirstTime)>;

    explicit EditHistory(Install install) : install_(std::move(install)) {}

    QUndoStack& stack() { return stack_; }

    /// Installs `after`. Successive steps of one gesture merge.
    void push(FileSet before, FileSet after, const QString& label, int gesture = 0);

    /// Takes these files out of the steps that are done, so that no undo can take someone else's change to them away.
    /// The undone steps keep them: they may be all that is left of an edit.
    void forget(const std::set<std::string>& paths);

private:
    class Step;

    Install install_;
    bool isRebuilding_ = false;
    QUndoStack stack_;
};

} // namespace stirrup
