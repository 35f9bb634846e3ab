#pragma once

#include "core/assets/files.h"
#include "editors/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace stirrup {

/// Has a document reload the files that other programs change, add or delete.
class FolderWatcher : public QObject {
    Q_OBJECT
public:
    explicit FolderWatcher(Document& document);

    bool isFolderGone() const { return isFolderGone_; }

signals:
    void folderCameOrWent();

private:
    /// Watches whatever is there now, and returns the paths that differ from last time.
    std::vector<std::string> scan();
    void watch(QStringList wanted, const QStringList& replaced);

    Document& document_;
    std::map<std::string, FileStamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    QTimer poll_;
    size_t modelCount_ = 0;
    bool lacksWatches_ = false; ///< The system allows only so many.
    bool isFolderGone_ = false;
};

} // namespace stirrup
