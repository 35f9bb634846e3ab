#pragma once

#include "core/assets/folder_lock.h"
#include "editors/document/document.h"

#include <QDateTime>

namespace stirrup {

/// Keeps a document's unsaved edits in a file outside the project, and finds those that an ended studio left there.
class Journal : public QObject {
    Q_OBJECT
public:
    struct Left {
        QDateTime time;
        std::vector<UnsavedFile> files;
    };

    /// `home` holds the journals of all projects.
    explicit Journal(Document& document, const std::filesystem::path& home = usualHome());
    /// Edits that are neither saved nor discarded stay on offer.
    ~Journal() override;

    static std::filesystem::path usualHome();

    /// The latest edits that were left, if any. They stay on disk until one of the two after it is called.
    const Left* left() const { return orphans_.empty() ? nullptr : &orphans_.back().left; }
    void restoreLeft();
    void discardLeft();

    /// Writes now, and not in a moment.
    void flush();
    /// The designer has chosen to close without saving.
    void discard();

    /// Why the edits are not being kept, or nothing.
    const std::string& problem() const { return problem_; }

signals:
    /// The journal has caught up with the document.
    void written();
    /// `left` or `problem` has.
    void stateChanged();

private:
    /// A journal's folder is locked for as long as its studio lives, or another has it on offer.
    struct Orphan {
        std::filesystem::path folder;
        std::unique_ptr<FolderLock> lock;
        Left left;
    };

    void claimFolder();
    void adopt(const std::filesystem::path& folder);
    std::vector<UnsavedFile> snapshot();
    void writeInBackground();
    void finish(std::string problem);

    Document& document_;
    std::filesystem::path folder_;
    std::unique_ptr<FolderLock> lock_;
    std::vector<Orphan> orphans_; ///< The latest is last.
    std::string problem_;
    bool isBehind_ = false;
    bool isDiscarded_ = false;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace stirrup
