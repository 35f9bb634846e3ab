#pragma once

#include "core/assets/files.h"
#include "editors/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace stirrup {

/// Has a document reload the files that other programs change, add or delete.
class FolderWatcher : public QObject {
public:
    explicit FolderWatcher(Document& document);

private:
    /// Watches whatever is there now, and returns the paths that differ from last time.
    std::vector<std::string> scan();

    Document& document_;
    std::map<std::string, FileStamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    size_t modelCount_ = 0;
};

} // namespace stirrup
